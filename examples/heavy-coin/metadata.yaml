title: "The heavy coin"
timeLimitMs: 1000
memoryLimitMb: 256
isInteractive: true
