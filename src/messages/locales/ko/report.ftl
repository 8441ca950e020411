## The header.

problem-id = { $id ->
    [custom] 직접 정의한 문제
   *[other] 문제 { $id }
}
problem-with-title = { problem-id } ({ $title })
problem-none = 이름 없는 문제
limits = 제한: { $time }, { $memory }
limits-with-bonus = { limits } ({ $base_time }, { $base_memory } + 언어 보너스)
sandbox-on = 샌드박스: 켜짐
sandbox-off = 샌드박스: 꺼짐
sandbox-partial = 샌드박스: { $protections }만
protection = { $name ->
    [files] 파일
    [network] 네트워크
   *[processes] 프로세스
}

## What follows a verdict's code.

with-verdict = { verdict-meaning }: { $details }
does-not-compile = 아래의 컴파일러 메시지를 확인하세요
empty-shard = 이 샤드에는 케이스가 없습니다
passed-cases = { cases } 통과 (최대 { $size })
passed-cases-and-sweep = { cases }와 작은 { noun } { $swept }개 통과 (최대 { $size })
ran-cases = { cases } 실행 (최대 { $size }), { $unchecked }개는 출력 미확인
peak-usage = 최대 시간 { $time } ({ $slowest }), 최대 메모리 { $memory } ({ $largest })
interrupted-after = 케이스 { $planned }개 중 { $passed }개까지 통과
failed-on-case = { $case } (케이스 { $planned }개 중 { $number }번째)
failed-after-suite = { $case } (케이스 { $planned }개는 통과)
failed-on-saved = 저장해 둔 반례에서 실패
failed-after-inputs = { $time } 동안 { inputs }를 시도해 반례 발견 (--seed { $seed })
inputs-up-to = { $size ->
    [none] { inputs }
   *[other] { inputs }(최대 { $size })
}
no-failure = { $time } 동안 { inputs-up-to }{ $replayed ->
    [0] {""}
   *[other] , 저장해 둔 반례 { $replayed }개
}에서 실패 없음 (--seed { $seed })
for-another-fault = { $is_named ->
    [yes] 또 다른 실수
   *[no] 또 다른 실패(원인은 같을 수 있음)
}

## Labels that begin a line.

label-warning = 경고
label-interrupted = 중단됨
label-not-tested = 미확인:
label-time-limit = 시간 제한:
label-partial = 일부만 채점:
label-sanitized = 새니타이저 빌드:
label-note = 참고:
label-audit = 큐 점검:
label-sanitizer = 새니타이저:
label-cure = 고치는 법:
label-failed = 실패:
label-score = 점수:
label-again = 다시 실행:
label-saved = 저장 위치:
label-picture = 그림:
label-behaves-like = 의심되는 실수({ $fault }):
label-output-start = 출력의 앞부분:
label-stderr-end = 표준 에러의 끝부분:

## What a verdict does not say.

nothing-checked = 비교할 만한 정답이 없어서 출력을 하나도 확인하지 못했습니다. 제한 안에서 에러 없이 끝났지만 답은
    틀렸을 수 있습니다.
some-unchecked = 입력 { $total }개 중 { $count }개는 비교할 만한 정답이 없어서 출력을 확인하지 못했습니다. 그
    입력에서는 시간, 메모리, 런타임 에러만 확인했고, 판정하지 않는다는 경고가 붙은 입력은 그것도 판정에 넣지 않았습니다.
bounds-not-reached = 최대 크기의 입력은 테스트하지 않았습니다. 문제의 최대 크기에 이른다고 확인된 입력이 없으므로, 실제 채점에서는 시간
    초과나 오버플로가 날 수 있습니다.
time-stretched = { $is_one_case ->
    [yes] { $limit }
   *[no] 최대 { $limit }
}. 이 컴퓨터가 기준보다 { $factor }배 { $is_most ->
    [yes] 이상 느려서 늘렸으며, 이보다 더 늘리지는 않습니다.
   *[no] 느려서 늘렸습니다.
}
partial-suite = 전체 테스트 세트가 아니라 이 케이스만 실행했습니다.
sanitized-build = 이 빌드는 제한이 느슨하고, 일반 빌드의 오류를 가릴 수 있습니다. 두 빌드를 모두 채점하세요.
strict-failure = --strict 옵션에서는 지적 사항과 참고 사항도 실패로 칩니다.

## A failure.

failing-input = 반례 { noun }
shrunk-failing-input = { $from ->
    [none] 반례 { noun }
   *[other] 반례 { noun } ({ $from }에서 줄임)
}
smallest-failing-input = 찾은 것 중 가장 작은 { shrunk-failing-input }
failing-input-out-of-time = { $from ->
    [none] 반례 { noun } (--shrink-time을 늘리면 더 줄어들 수 있음)
   *[other] 반례 { noun } ({ $from }에서 줄임. --shrink-time을 늘리면 더 줄어들 수 있음)
}
too-large-to-show = { $summary }. 너무 커서 여기에 표시하지 않습니다
more-lines = … { $count }줄 더 있음
diff-heading = { $line ->
    [1] 출력 비교
   *[other] 출력 비교 ({ $line }번째 줄부터)
}
diff-expected = 정답
diff-actual = 내 출력
diff-word = { $number }번째 단어
diff-ends-in-space = (끝에 공백 있음)
diff-no-line-end = (줄바꿈 없음)
diff-empty = 출력이 없습니다
answer-from-file = 정답은 { $file } 파일의 내용입니다.
answer-from-reference = 정답은 정해({ $reference })의 출력입니다.

## Drawings of maps.

legend-start = 시작
legend-start-and-goal = 시작이자 도착
legend-goal = 도착
legend-wall = 벽
legend-route = 최단 경로
legend-broken = 부순 벽
legend-wait = 대기
legend-broken-wait = 부순 벽에서 대기
legend-no-route = 경로 없음
map-label = { $size } 맵
map-summary = { $size }, 벽 { $walls }개
caption-no-route = { $size }, 경로 없음
caption-route = { $size }, 최단 경로{ $broken ->
    [0] {""}
   *[other] , 주황색은 부순 벽
}{ $has_waits ->
    [yes] , 노란색은 대기
   *[no] {""}
}

## Findings.

audit-clean = 이상 없음. 이미 큐에 있는 항목을 다시 넣지 않았습니다.
not-audited = 점검하지 못했습니다. { $reason }.
queues-twice-at = { $place }에서 이미 큐에 있는 항목을 또 넣습니다
undefined-at = { $place }에 정의되지 않은 동작(UB)이 있습니다
repeats-entry = 이 { noun }에서 { $entry } 항목을 중복으로 넣습니다. 큐에 { $needed }번만 넣으면 되는데 { $pushes }번
    넣습니다.

## The table of a class.

column-student = 학생
column-submission = 제출
column-problem = 문제
column-score = 점수
column-verdict = 결과
column-time = 시간
column-memory = 메모리
column-remarks = 비고
no-verdict = 없음
remark-case = { $case }에서 실패
remark-finding = { $kind ->
    [duplicate-enqueue] { $line }번째 줄에서 큐에 중복 삽입
   *[undefined-behaviour] { $line }번째 줄에 정의되지 않은 동작
}
remark-notes = 참고 { $count }건
remark-unchecked = { $count }개 미확인
remark-nothing-checked = 출력을 확인하지 못함
remark-passed-over = 채점하지 않은 파일: { $files }
remark-bounds = 큰 입력 없음
head-count = { $is_class ->
    [yes] 학생 { $count }명
   *[no] 제출 { $count }개
}
class-totals = { head-count }: { $totals }
verdict-total = { $verdict ->
    [none] 채점하지 못함 { $count }
   *[other] { $verdict } { $count }
}
unchecked-passes = 통과한 것 중 { $count }개는 출력을 다 확인하지 못했습니다. AC*는 일부만 확인했다는 뜻이고, RAN은
    하나도 확인하지 못했다는 뜻입니다.
solutions-passed = 풀이 { $count }개 중 { $passed }개 통과

## The matrix of programs and cases.

column-program = 프로그램
column-result = 비고
matrix-passes = 통과
matrix-survived = 걸러지지 않음! 기대한 결과는 { $expected }
matrix-wrongly-failed = { $case ->
    [none] 컴파일에서
   *[other] { $case }에서
} 예상과 다르게 실패! 기대한 결과는 { $expected }
matrix-killed-once = 오직 { $case }에서만 걸러짐
matrix-killed = { $case ->
    [none] 컴파일에서 걸러짐
   *[other] { $more ->
        [0] { $case }에서 걸러짐
       *[other] { $case } 외 { $more }개에서 걸러짐
    }
}
matrix-as-expected = 프로그램 { $total }개 중 { $count }개가 예상대로입니다.
matrix-totals = 틀린 풀이 { $wrong }개 중 걸러짐 { $killed }, 걸러지지 않음 { $survived }, 예상과 다른 실패
    { $failed }, 채점하지 못함 { $not_judged }
matrix-legend = 글자는 채점 결과의 첫 글자이고, 점은 통과입니다. 각 열의 프로그램은 다음과 같습니다.

## Datasets.

wrote-cases = { $path }에 { cases }를 저장했습니다 (시드 { $seed })
row-sizes = 크기
row-answers = 정답
row-repeats = 중복된 { noun }
row-points = 배점
row-models = 오답 모델
row-surviving = 못 거른 실수
row-not-tried = 시도 안 함
spread = { $least }부터 { $most }까지, 중앙값 { $median }
share-of-cases = { cases } ({ $percent }%)
group-points = { $name } { $points }점({ cases })
points-not-asked-for = 대회처럼 배점이 없습니다. --score 옵션을 주면 그룹별로 배점합니다
points-not-held = 없음. 이 형식에는 그룹이 없습니다
limits-not-held = 이 형식에는 제한을 담을 수 없습니다. 채점 사이트에서 설정하세요.
limits-of-package = 제한은 모든 언어에서 { $seconds }초, { $memory } MB입니다. 언어별 보너스는 패키지에 담기지
    않습니다. { choose-limits }
limits-of-judge = 제한은 { $seconds }초, { $memory } MB이고, 여기에 채점 사이트의 언어별 배율이 적용됩니다.
    { choose-limits }
choose-limits = 바꾸려면 --time-limit, --memory-limit 옵션을 쓰세요. CPython은 보통 더 많이 필요합니다.
models-not-run = 이렇게 큰 입력에서는 실행하지 않습니다. --all-models 옵션을 주세요
models-killed = { $is_complete ->
    [yes] { $tried }개 중 { $killed }개를 걸러 냄
   *[no] { $tried }개 중 적어도 { $killed }개를 걸러 냄
}
surviving-models = { $fault } (모델 { $count }개)
surviving-faults = { $is_cut ->
    [yes] { $faults }. 전체 목록은 --survivors 옵션으로 볼 수 있습니다
   *[no] { $faults }
}
models-left-out = 크기와 속도에 관한 모델 { $models }개{ $cases ->
    [0] {""}
   *[other] 와 가장 큰 케이스 { $cases }개
}. --all-models 옵션을 주세요
label-valid = 이상 없음:
label-bad-files = 잘못된 파일 { $count }개:
files-checked = 입력 { $inputs }개와 정답 { $answers }개를 검사했습니다
checked-cases = { $folder ->
    [none] 내장 케이스
   *[other] { $folder }의 케이스
}
cases-unchanged = 변경 없음: 레시피의 결과가 { checked-cases }와 같습니다
cases-changed = { checked-cases }와 다른 점 { $count }개

## The check of this machine.

doctor-languages = 언어
doctor-sandbox = 샌드박스
doctor-problems = 다른 문제
doctor-state = { $state ->
    [works] 정상
    [untried] 미확인
    [missing] 없음
    [found] 있음
    [on] 켜짐
   *[off] 꺼짐
}
doctor-no-example = 이 언어에 `example`을 지정하세요. 그러지 않으면 고장 난 컴파일러 때문에 오답 판정이 날 수 있습니다.
doctor-needs-landlock = Landlock 필요(Linux 5.13 이상)
doctor-needs-seccomp = seccomp를 지원하는 Linux 필요. 제한은 그대로 적용됩니다
doctor-no-library = 선택 사항: github.com/testcase-ac/testcase-ac 저장소를 클론하고 그 경로를 WALLBREAK_LIBRARY에
    지정하세요
doctor-cache = { $folder ->
    [none] 빌드 캐시: 폴더를 만들 수 없어 사용하지 않음
   *[other] 빌드 캐시: { $folder }
}
doctor-language-table = { $files ->
    [none] 언어 설정: 내장
   *[other] 언어 설정: { $files }
}
