unrepeatable-generator = 제너레이터({ $generator })가 같은 시드로 다른 입력을 만들어서, --seed 옵션으로 이 실행을
    재현할 수 없습니다
invalid-input = { $fault }{"\u000A"}이런 입력은 건너뜁니다
repeating-generator = 제너레이터({ $generator })가 같은 입력을 반복합니다. 시드 { $seeds }개에서 서로 다른 입력이
    { $different }개만 나왔습니다
silent-reference = 정해({ $reference })가 아무것도 출력하지 않아서 정답이 비어 있습니다
validator-passes-anything = 밸리데이터({ $validator })가 빈 입력이나 엉뚱한 입력도 통과시켜서 사용하지 않습니다.
    입력을 거부하려면 0이 아닌 종료 코드로 끝나야 합니다
checker-never-rejects = 체커({ $checker })가 일부러 틀리게 만든 답을 모두 통과시켜서, 이번 통과는 의미가 없을 수
    있습니다. 출력을 거부하려면 종료 코드 1로 끝나야 합니다
odd-line-ends = 대부분의 채점 데이터와 달리, 이 반례에는 캐리지 리턴이 있거나 마지막 줄바꿈이 없습니다. 프로그램이
    보통의 줄바꿈을 가정한다면 프로그램이 아니라 제너레이터를 고치세요
file-disputed = 정답 파일({ $first })과 프로그램({ $second })의 답이 다릅니다. 파일은 { $expected }, 프로그램은
    { $answer }입니다. 파일이 맞다고 보고 채점합니다
answer-disputed = 두 정해({ $first }, { $second })의 답이 달라서 둘 중 하나는 틀렸습니다. 이런 입력으로는 판정하지
    않습니다. { $input }에서 앞의 것은 { $expected }, 뒤의 것은 { $answer }입니다
reference-differs-warm = 정해({ $reference })를 끄지 않고 여러 입력에 이어서 실행했더니 답이 달라졌습니다. 그
    입력으로는 판정하지 않았고, 이제부터 정해를 매번 새로 실행합니다

constraints-too-wide = 제한 조건은 허용하지만 밸리데이터가 거부하는 입력이 있어 건너뜁니다: { $cause }
reference-too-slow = 정해({ $reference })가 { $size }에서 너무 느려서, 그 크기 이상의 입력에서는 시간, 메모리, 런타임
    에러만 확인합니다. --helper-time 옵션으로 시간을 더 줄 수 있습니다
reference-fails-on-large = 정해가 { $size }에서 실패해서, 그 크기 이상의 입력에서는 시간, 메모리, 런타임 에러만
    확인합니다: { $cause }
own-reference-fails = 프로그램이 입력({ $size })에서 실패했지만, 문제의 정해({ $reference })도 그 입력에서
    느리거나 실패하거나 답이 다르므로 판정하지 않습니다
reference-has-undefined-behaviour = { $size }에서 출력이 정해({ $reference })와 다르지만, 그 입력에서는 정해를 믿을 수
    없어 판정하지 않습니다. 새니타이저의 보고: { $report }
reference-prints-infinity = { $size }에서 출력이 정해({ $reference })와 다르지만, 정해가 출력한 { $value } 값이 정해에서
    무한대로 쓰는 값으로 보이므로 판정하지 않습니다
input-from-validator = 프로그램이 틀린 입력은 검증기가 허용하는 범위에서 만든 것입니다. 검증기가 문제보다 느슨할 수 있으니
    입력이 문제의 조건에 맞는지 확인하세요
reference-skips-empty-word = 빈 줄이 있는 입력에서 출력이 정해({ $reference })와 다르지만, 정해는 그 줄이 없어도 같은
    답을 내므로 그 줄을 건너뛰고 읽었을 수 있어 판정하지 않습니다
reference-mask-too-narrow = { $size }에서 출력이 정해({ $reference })와 다르지만, 정해가 쓰는 1 << n이 그 크기에서
    오버플로하므로 판정하지 않습니다
