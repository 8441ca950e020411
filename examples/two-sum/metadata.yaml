title: "Two that add up"
timeLimitMs: 1000
memoryLimitMb: 256
isSpecialJudge: true
