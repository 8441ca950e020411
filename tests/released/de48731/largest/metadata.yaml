title: Largest
timeLimitMs: 1000
memoryLimitMb: 64
