# The Korean catalogue is a language model's translation. Each file answers to the English one of its name.

list = { $more ->
    [0] { $named }
   *[other] { $named } 외 { $more }개
}
roughly = { $count }{ $unit ->
    [year] 년
    [day] 일
    [hour] 시간
    [minute] 분
   *[second] 초
}
tokens = 토큰 { $count }개
tokens-and-bytes = { tokens }, { $bytes }바이트
tokens-and-size = { tokens }, { $size }
source-line = { $number }번째 줄(`{ $text }`)
joined = { $first }{ $separator }{ $second }
ending-exit = 종료 코드 { $code }
ending-signal = { $name ->
    [SIGSEGV] 시그널 SIGSEGV(잘못된 메모리 접근)
    [SIGFPE] 시그널 SIGFPE(0으로 나눔)
    [SIGABRT] 시그널 SIGABRT(강제 중단)
   *[other] 시그널 { $name }
}
# Both end in a consonant, and so take the same particles.
noun = { $noun ->
    [map] 맵
   *[input] 입력
}
inputs = { noun } { $count }개
cases = 케이스 { $count }개
