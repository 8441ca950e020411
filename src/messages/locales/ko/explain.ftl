hot-line = 실행 시간의 { $percent }%를 { $line }에서 씁니다.
costly-operation = { $cost ->
    [shift] `{ $call }` 호출은 매번 { $noun ->
        [map] 큐
       *[input] 리스트
    } 전체를 옮깁니다. 덱을 쓰거나 맨 앞의 인덱스를 따로 관리하세요.
   *[copy] `{ $call }` 호출은 매번 배열 전체를 복사합니다. 배열 하나를 제자리에서 고치거나 복사를 없애세요.
}
deep-recursion = { $line }의 깊은 재귀가 메모리를 차지합니다. 그 부분을 반복문으로 바꾸세요.
growth = { $unit } { $size }배에 시간은 { $time }배가 되었습니다. 이 추세라면 { $largest }에서 약 { $estimate } 걸릴
    것으로 추정됩니다.
explodes = { $from }에서는 길어야 { $took } 걸렸지만, { $to }에서는 { $given } 후에도 끝나지 않았습니다.
merely-slow = 시간 복잡도는 맞지만 상수가 큽니다. { $is_top_level ->
    [yes] 반복문이 함수 밖에 있어서 변수를 매번 이름으로 찾습니다. 함수 안으로 옮기세요.
   *[no] 한 단계에서 하는 일을 줄이세요. 1차원 배열과 정수는 중첩 리스트나 객체보다 훨씬 빠릅니다.
}
close = 아슬아슬하므로 더 빠른 컴퓨터에서는 통과할 수도 있습니다.
passes-on-alternative = { $name }에서는 이 케이스를 { $used } 만에 통과합니다. --language { $id } 옵션으로 전체를
    채점해 보세요.
fails-on-alternative = { $name }에서도 이 케이스는 { $verdict }입니다.
slow-on-alternative = { $name }에서도 이 케이스는 { $given } 안에 끝나지 않았습니다.
undefined-behaviour = 입력({ $label })에서 새니타이저가 오류를 보고합니다: { $report }. 여기서는 문제가 없었지만 다른
    컴파일러에서는 틀릴 수 있습니다.
undefined-behaviour-cure = 배열에 접근하기 전에 인덱스가 범위 안인지 확인하고, 값이 자료형의 범위를 넘지 않게 하세요.
sanitizer = { $is_second_build ->
    [yes] 이 입력을 새니타이저로 실행하면
   *[no] 새니타이저로 실행하니
} { $line ->
    [none] {""}
   *[other] { $line }에서{" "}
}오류가 발견됩니다: { $report }.

# A $condition is followed by 경우.
only-when = { $condition } 경우에만 { $has_others ->
    [yes] 이렇게 실패합니다
   *[no] 실패합니다
}. 새로 만든 { $noun ->
    [map] 맵
   *[input] 작은 입력
} 중 이에 해당하는 { $inside }개에서는 { $failed }번 실패했고, 나머지 { $outside }개에서는 한 번도 실패하지
    않았습니다.{ $second ->
    [none] {""}
   *[other] {" "}그중에서도 { $second } 경우에만 실패합니다.
}{ $always ->
    [none] {""}
   *[other] {" "}그때의 출력은 항상 { $always }입니다.
}{ $place ->
    [none] {""}
   *[other] { $first_place ->
        [none] {" "}확인할 곳: { $place }.
       *[other] {" "}먼저 확인할 곳: { $first_place }. 그다음: { $place }.
    }
}
mostly-when = 주로 { $condition } 경우에 이렇게 실패합니다. 새로 만든 { $noun ->
    [map] 맵
   *[input] 작은 입력
} 중 이에 해당하는 { $inside }개에서는 { $failed }번, 나머지 { $outside }개에서는 { $others }번 실패했습니다.{ $place ->
    [none] {""}
   *[other] {" "}확인할 곳: { $place }.
}
constant-output = 서로 다른 { inputs }에서 출력이 모두 { $number }입니다.{ $noun ->
    [map] { $is_minus_one ->
        [yes] {" "}맵을 읽는 부분, 이동을 허용하는 조건, 도착 판정을 확인하세요.
       *[no] {""}
    }
   *[input] {""}
}
threshold = { $statement }
