unanswered = 다른 입력과 달리 정답 파일이 없습니다: { $files }
lost-files = { $folder } 폴더를 만든 뒤 없어진 파일이 있습니다: { $files }
package-name = 이 형식의 검사 도구는 영어 소문자와 숫자로만 된 패키지 이름을 요구합니다
checker-unused = { $file } 파일이 출력을 채점하는 방법을 정하고 있지만 여기서는 단어 단위로 그대로 비교하므로, 맞는
    출력도 WA를 받을 수 있습니다. --checker나 --tolerance 옵션을 주거나, 패키지 전체를 --problem으로 지정하세요
not-cases = 케이스로 인식되지 않아 제외했습니다: { $files }
option-ignored = { $option } 옵션은 { $format } 형식에서는 효과가 없습니다
left-out = 이 { $format } 데이터셋에는 { $part ->
    [checker] 문제의 체커가 빠져 있어, 맞는 답도 틀렸다고 판정될 수 있습니다
    [tolerance] 문제의 허용 오차가 빠져 있어, 맞는 답도 틀렸다고 판정될 수 있습니다
    [files] 풀이가 읽고 쓰는 파일의 이름이 빠져 있습니다
    [validator] 문제의 밸리데이터가 빠져 있습니다
    [input-validator] 형식이 요구하는 입력 밸리데이터가 없습니다. 문제에 밸리데이터가 없기 때문입니다
   *[statement] 지문이 없습니다. 문제에 지문이 없기 때문입니다
}
over-hydro-cap = Hydro의 상한을 올리지 않으면 이 데이터셋은 거부됩니다. { $cap ->
    [time] 케이스들의 시간 합이 total_time_limit({ $most }초)을 넘습니다
    [jvm-time] Java와 Kotlin에서 케이스들의 시간 합이 total_time_limit({ $most }초)을 넘습니다
    [files] limit.problem_files_max는 { $most }개입니다
    [cases] testcases_max는 { $most }입니다
   *[memory] memoryMax는 { $most }m입니다
}
several-sources = 케이스 이름이 여러 프로그램({ $sources })을 가리키므로 다른 문제의 케이스가 섞여 있을 수 있습니다.
    --only 옵션으로 고르거나 `wallbreak test`를 쓰세요
packed-samples = { $file } 파일은 competitest가 예제를 하나로 묶은 형식이어서 읽을 수 없습니다. `:CompetiTest convert
    singlefile_to_files`를 실행하세요
left-unanswered = 정답이 없는 케이스 { $count }개를 제외했습니다: { $cases }
wrong-programs-pass = 다음 오답 코드는 남긴 케이스를 모두 통과합니다: { $programs }
wrong-programs-killed = 이 케이스들은 문제의 오답 코드 { $tried }개 중 { $killed }개를 걸러냅니다.
wrong-program-unbuilt = { $program } 코드는 여기서 빌드할 수 없어, 이를 걸러낼 케이스를 고르지 못했습니다

package-testsets = 패키지의 기본 테스트셋만 실행하고, 다음은 실행하지 않습니다: { $names }
package-validator = 패키지의 밸리데이터({ $file })가 없거나 실행할 수 없는 언어여서, 입력을 이것으로 검증하지 않습니다
package-static-validator = 패키지의 정적 밸리데이터는 실행하지 않으므로, 풀이의 소스 코드는 검사하지 않습니다
package-solutions = 패키지의 다음 풀이는 파일이 없거나 실행할 수 없는 언어여서 제외했습니다: { $files }
package-finer-promises = submissions.yaml이 점수, 메시지 또는 그룹별 결과를 정해 둔 풀이가 있지만({ $files }), 각 풀이의
    전체 채점 결과만 확인합니다
package-scoring = 이 패키지에는 부분 점수나 다른 그룹에 의존하는 그룹이 있습니다. --score는 그룹의 테스트를 모두
    통과해야 점수를 주므로, 원래 채점기와 점수가 다를 수 있습니다
package-only-samples = { $is_ungenerated ->
    [yes] 나머지 테스트를 아직 만들지 않아 패키지에 예제만 있습니다. 패키지 폴더에서 `bt generate`를 실행하세요
   *[no] 패키지에 예제만 있고, data/secret에는 테스트가 없습니다
}
package-misnamed = 이 형식에서는 이름에 영문자, 숫자, `_`, `.`, `-` 이외의 문자가 든 파일을 채점하지 않으므로, 다음
    테스트를 제외했습니다: { $files }
package-time-measured = 패키지에 시간 제한이 없어, 가장 느린 정답 코드의 실행 시간({ $slowest })을 기준으로 제한을
    정했습니다({ $limit }). --time-limit 옵션으로 바꿀 수 있습니다
package-time-assumed = 패키지에 시간 제한이 없고 정답 코드의 실행 시간도 잴 수 없어, 기본값({ $limit })을 씁니다.
    --time-limit 옵션으로 바꿀 수 있습니다
package-unread = 패키지가 정한 출력 채점 방법을 쓰지 않습니다: { $cause }

label-exchange-end = 인터랙션의 끝부분:
exhibit-exchange = 인터랙션의 끝부분
speaker-solution = 풀이:
speaker-interactor = 인터랙터:
earlier-lines = … 앞의 { $count }줄 생략
