title: "Regions behind each wall"
externalLink: "https://www.acmicpc.net/problem/16946"
timeLimitMs: 2000
memoryLimitMb: 512
isSpecialJudge: false
