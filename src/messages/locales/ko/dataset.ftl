unanswered = 다른 입력과 달리 정답 파일이 없습니다: { $files }
lost-files = { $folder } 폴더를 만든 뒤 없어진 파일이 있습니다: { $files }
package-name = 이 형식의 검사 도구는 영어 소문자와 숫자로만 된 패키지 이름을 요구합니다
checker-unused = { $file } 파일이 출력을 채점하는 방법을 정하고 있지만 여기서는 단어 단위로 그대로 비교하므로, 맞는
    출력도 WA를 받을 수 있습니다. --checker나 --tolerance 옵션을 주세요
not-cases = 케이스로 인식되지 않아 제외했습니다: { $files }
option-ignored = { $option } 옵션은 { $format } 형식에서는 효과가 없습니다
left-out = 이 { $format } 데이터셋에는 { $part ->
    [checker] 문제의 체커가 빠져 있어, 맞는 답도 틀렸다고 판정될 수 있습니다
    [tolerance] 문제의 허용 오차가 빠져 있어, 맞는 답도 틀렸다고 판정될 수 있습니다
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
