class-passed = { head-count } 중 { $passed }{ $is_class ->
    [yes] 명
   *[no] 개
} 통과
seed = 시드 { $seed }
suite-version = 테스트 세트 { $version }
filter = 이름으로 찾기
no-match = 조건에 맞는 제출이 없습니다.
and-more = 그 밖에 { $count }개가 더 있습니다.
badge-finding = 지적
badge-note = 참고
badge-error = 오류
verdict-meaning = { $verdict ->
    [AC] 맞았습니다
    [WA] 틀렸습니다
    [TLE] 시간 초과
    [MLE] 메모리 초과
    [OLE] 출력 초과
    [RE] 런타임 에러
    [CE] 컴파일 에러
   *[none] 채점하지 못함
}
verdict-unchecked = 실패는 없었지만, 출력의 일부 또는 전부를 확인하지 못했습니다

scores = 점수
score-spread = 평균 { $mean }점, 최저 { $least }점, 최고 { $most }점.{ $not_judged ->
    [0] {""}
   *[other] {" "}{ $not_judged }개는 채점하지 못했습니다.
}
column-group = 그룹
column-earned-by = 득점한 수
commonest-faults = 자주 나온 실수
column-fault = 실수
column-seen-in = 빈도
column-who = 해당 제출
heatmap-title = { $cases ->
    [0] {""}
    [1] 케이스 1개
   *[other] { $each ->
        [1] 케이스 { $cases }개를 순서대로 표시. 긴 막대는 실패
       *[other] 케이스 { $cases }개를 { $each }개씩 묶어 가장 나쁜 결과를 표시. 긴 막대는 실패
    }
}
inputs-in-time = { $time } 동안 { inputs }
failed-cases = 많이 틀린 케이스
column-case = 케이스
column-failures = 실패
column-purpose = 케이스의 목적

time-multiplied = 이 컴퓨터가 기준보다 느려서 시간 제한을 { $factor }배로 늘렸습니다.
heading-not-compiled = 컴파일되지 않습니다
heading-failure = 이 입력에서 { $verdict }
heading-another-fault = 또 다른 실수: { $verdict }
shrunk-from = { $is_unfinished ->
    [yes] 원래 입력({ $from })을 주어진 시간 동안 줄인 반례입니다.
   *[no] 원래 입력({ $from })을 줄인 반례입니다.
}
case-too-large = 케이스가 너무 커서 일부만 표시합니다.
not-drawn = 페이지가 너무 커지지 않도록 입력을 그리지 않았습니다. `wallbreak solve --png` 명령으로 그릴 수 있습니다.
exhibit-input = 입력
exhibit-expected = { $line ->
    [1] 정답
   *[other] 정답({ $line }번째 줄부터)
}
exhibit-actual = { $line ->
    [1] 프로그램의 출력
   *[other] 프로그램의 출력({ $line }번째 줄부터)
}
exhibit-stderr = 표준 에러의 끝부분
exhibit-empty = (없음)
exhibit-empty-line = (빈 줄)
first-differing-word = 그 줄의 { $number }번째 단어에서 처음으로 달라집니다.
finding-title = { $kind ->
    [duplicate-enqueue] 큐 점검: { $line }번째 줄이 같은 항목을 큐에 두 번 넣습니다
   *[undefined-behaviour] 새니타이저: { $line }번째 줄에 정의되지 않은 동작(UB)이 있습니다
}
finding-on-this-line = { $kind ->
    [duplicate-enqueue] 이 줄이 같은 항목을 큐에 두 번 넣습니다. { $cure }
   *[undefined-behaviour] 이 줄에 정의되지 않은 동작(UB)이 있습니다. { $cure }
}
slowest-cases = 가장 오래 걸린 케이스
first-lines-only = 이 파일의 처음 { $count }줄만 표시합니다.
