not-saved = 반례를 저장하지 못했습니다: { $cause }
step-failed = { $step ->
    [audit] 큐 점검을
    [obstacles] 단순한 입력 시도를
    [shrinking] 반례 줄이기를
    [diagnosis] 원인 분석을
    [drawing] 그림 그리기를
    [climbing] 더 느린 입력 찾기를
    [calls] 시스템 호출 세기를
    [sanitizers] 새니타이저 실행을
   *[other-faults] 다른 실수 찾기를
} 끝내지 못했지만 채점 결과는 그대로입니다: { $cause }
repeated-inputs = { noun } { $total }개 중 { $repeats }개는 앞의 것과 같아서 새로 확인하는 것이 없습니다
sweep-purpose = 테스트 세트 다음에 시도한 여러 작은 { noun } 중 하나
mixture-purpose = 변수마다 다른 방식으로 값을 고른 입력
climb-purpose = 프로그램이 더 오래 걸리도록 조금씩 바꾼 큰 입력
audit-several-files = 파일 하나로 된 프로그램만 관찰할 수 있습니다
audit-wrong-search = 탐색 자체에 실수가 있으니 그것부터 고치세요
audit-none = 이 문제에는 큐 점검이 없습니다
audit-not-compiled = 컴파일되지 않습니다

no-step-summary = 스텝 요약을 쓰지 못했습니다: { $cause }
old-sheet-copied = { $path } 파일은 옛 형식이라 수정 여부를 알 수 없어서 { $copy } 파일로 남겨 둡니다
fuller-sheet-copied = { $path } 파일에 이번에 채점하지 않은 학생이 있어서 { $copy } 파일로 남겨 둡니다
earlier-report-kept = 이번 실행이 끝나지 않아서 { $path } 파일은 이전 보고서 그대로입니다

sample-input = 입력
sample-output = 내 출력
sample-stderr = 표준 에러의 끝부분
sample-note = 참고:
samples-passed = { $count ->
    [1] 예제 1개를 통과했습니다.
   *[other] 예제 { $count }개를 모두 통과했습니다.
}
samples-failed = 예제 { $count }개 중 { $failed }개에서 실패했습니다.
samples-unchecked = 입력 { $count }개에 정답이 없어서 출력을 확인하지 않았습니다.
samples-partly-checked = { $passed }개는 통과했고, { $unchecked }개는 비교할 정답 없이 실행만 했습니다.
watching = { $source } 파일과 예제가 바뀌면 다시 실행합니다. 멈추려면 Ctrl-C를 누르세요.

named-for-another-problem = 기본값인 2206번 문제로 채점했지만, 파일 경로는 { $number }번 문제를 가리킵니다. 그 문제의
    풀이라면 --problem { $number } 옵션을 주세요.
samples-of-another-problem = 기본값인 2206번 문제로 채점했지만, 파일 옆에 다른 예제가 있습니다. 그 예제는 `wallbreak
    test`로 실행하고, 다른 문제는 --problem 옵션으로 지정하세요.
may-solve-another-problem = 기본값인 2206번 문제로 채점했고, 그 문제의 첫 예제부터 실패합니다. 다른 문제의 풀이라면
    --problem 옵션으로 지정하거나, `wallbreak test`로 그 문제의 예제를 실행하세요.
paste-input = { noun }을 붙여 넣고, 빈 줄에서 Ctrl-D를 누르세요.
nothing-to-shrink = 이 { noun }에서는 통과하므로 줄일 반례가 없습니다. 반례는 `wallbreak fuzz`로 찾을 수 있습니다.
