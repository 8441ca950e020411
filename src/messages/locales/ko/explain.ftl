hot-line = { $is_under_cpython ->
    [yes] PyPy는 줄별 시간을 잴 수 없습니다. CPython에서는 실행 시간의 { $percent }%를 { $line }에서 씁니다.
   *[no] 실행 시간의 { $percent }%를 { $line }에서 씁니다.
}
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
only-when = 시험한 범위에서는 { $condition } 경우에만 { $has_others ->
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
always-when = { $condition } 경우에는 새로 만든 작은 입력 { $count }개에서 모두 실패했습니다. 그 밖의 입력에서는
    { $count }개 중 { $others }개에서 이렇게 실패했습니다.
constant-output = 서로 다른 { inputs }에서 출력이 모두 { $number }입니다.{ $noun ->
    [map] { $is_minus_one ->
        [yes] {" "}맵을 읽는 부분, 이동을 허용하는 조건, 도착 판정을 확인하세요.
       *[no] {""}
    }
   *[input] {""}
}
threshold = { $statement }

letter-case = 대소문자만 빼면 출력이 맞습니다. 채점기가 대소문자를 가리지 않는다면 --ignore-case 옵션을 주세요.
separators = { $is_missing ->
    [yes] 출력한 문자는 맞지만 값이 서로 붙어 있습니다. 값 사이에 공백이나 줄바꿈을 출력하세요.
   *[no] 출력한 문자는 맞지만, 정답에는 없는 공백이나 줄바꿈이 끼어 있습니다.
}
other-order = { $is_lines ->
    [yes] 출력한 줄은 맞지만 순서가 다릅니다.
   *[no] 출력한 값은 맞지만 순서가 다릅니다.
} 여기서는 순서도 채점합니다. 문제에서 어떤 순서든 된다고 할 때만 --checker 옵션으로 체커를 주세요.
negative-zero = 0에 음의 부호가 붙은 것만 빼면 출력이 맞습니다. 음수를 0으로 반올림하거나 음수에 0을 곱하면 이렇게 됩니다. 채점기가 수를
    값으로 비교한다면 --tolerance { $tolerance } 옵션을 주세요.
trailing-zeros = 값은 맞지만 소수점 아래 자릿수가 { $wanted }자리가 아니라 { $printed }자리입니다. 채점기가 수를 값으로
    비교한다면 --tolerance { $tolerance } 옵션을 주세요.
scientific-notation = { $is_whole ->
    [yes] 정수를 실수형처럼 지수 표기로 출력했습니다. 정수형에 담아 출력하세요.
   *[no] 수를 지수 표기로 출력했습니다. 소수점 아래 자릿수를 고정해서 출력하세요. 채점기가 수를 값으로 비교한다면
        --tolerance { $tolerance } 옵션을 주세요.
}
precision = { $has_same_digits ->
    [yes] 출력한 수가 정답과 마지막 몇 자리만 다릅니다.
   *[no] 출력한 수는 정답에 가깝지만, 소수점 아래 자릿수가 { $wanted }자리가 아니라 { $printed }자리입니다.
} 문제에서 이만큼의 오차를 허용한다면 --tolerance { $tolerance } 옵션을 주세요.
too-few-digits = 출력한 수는 정답을 소수점 아래 { $printed }자리까지만 나타낸 값입니다. 자릿수를 더 늘려 출력하세요.
missing-output = 출력한 데까지는 맞지만, 값 { $wanted }개 중 { $printed }개만 출력하고 끝납니다.

overflow = { $is_unsigned ->
    [yes] 출력({ $printed })은 정답({ $right })을 부호 없는 { $bits }비트 자료형에 담은 값입니다. 부호 있는 자료형을 쓰세요.
   *[no] 오버플로가 납니다. 출력({ $printed })은 정답({ $right })에서 { $bits }비트만 남긴 값입니다. 답과 중간 계산에 더 큰
        자료형을 쓰세요.
}
missing-modulus = { $is_negative ->
    [yes] 출력이 mod { $modulus }에서는 정답과 같지만 음수입니다. 뺄셈 뒤에는 나누는 수를 더하고 나서 나머지를 구하세요.
   *[no] 출력이 mod { $modulus }에서는 정답과 같지만 나머지를 구하지 않았습니다. 마지막 단계까지 매번 나머지를 구하세요.
}
lost-digits = 정답이 2^53보다 크고, 출력은 마지막 몇 자리만 틀립니다. 부동소수점 계산에서 생기는 오차입니다. { $language ->
    [javascript] JavaScript의 number는 2^53까지만 정확합니다. BigInt를 쓰세요.
    [python] Python의 `/`, `math.pow`, `math.sqrt`는 실수를 돌려줍니다. `//`, `**`, `math.isqrt`를 쓰세요.
   *[other] `pow`나 `double` 없이 끝까지 정수형으로 계산하세요.
}
placeholder = { $kind ->
    [infinite] 출력(`{ $printed }`)이 무한대 대신 쓴 초깃값으로 보입니다. 그 값이 한 번도 갱신되지 않을 때 무엇을 출력하는지
        확인하세요.
    [nan] 수 대신 `{ $printed }` 값을 출력했습니다. 0/0, 음수의 제곱근, 없는 값으로 하는 계산이 있는지 확인하세요.
   *[other] 수 대신 `{ $printed }` 값을 출력했습니다. 그 값을 대입하거나 반환하지 않는 경우가 있는지 확인하세요.
}
steady-error = 틀린 작은 입력 { $count }개 모두에서 { $error ->
    [more] 처음 틀린 수가 정답보다 정확히 { $amount }만큼 큽니다.
    [less] 처음 틀린 수가 정답보다 정확히 { $amount }만큼 작습니다.
    [constant] 처음 틀린 값은 `{ $amount }`입니다.
    [missed] 처음 틀린 자리의 정답은 `{ $amount }`입니다.
    [swapped] 처음 틀린 값은 `{ $amount }`, 정답은 `{ $right }`입니다.
    [double] 처음 틀린 수가 정답의 정확히 두 배입니다.
    [negated] 처음 틀린 수의 부호가 반대입니다.
    [larger] 처음 틀린 수가 정답보다 컸고, 작은 적은 없습니다.
    [smaller] 처음 틀린 수가 정답보다 작았고, 큰 적은 없습니다.
    [longer] 정답보다 많은 값을 출력했습니다.
   *[shorter] 정답보다 적은 값을 출력했습니다.
}
wrong-part = 틀린 작은 입력 { $count }개 모두에서 { $position ->
    [none] 출력의 첫 줄은 맞았습니다.
   *[other] 출력하는 값 { $values }개 중 { $position }번째만 틀렸습니다.
}
never-right = 서로 다른 작은 입력 { $count }개에서 모두 틀렸습니다. 먼저 입력을 읽는 방법과
    문제가 요구하는 출력을 확인하세요.

last-line-end = 마지막 줄 끝의 줄바꿈을 지우면 이 입력을 통과합니다. 입력은 줄바꿈으로 끝나므로, 문자열을 나누거나 길이를
    재기 전에 줄바꿈을 떼어 내세요.
answers-other-input = 비교한 작은 입력 { $count }개 모두에서, 주어진 입력이 아니라 { $change } 입력의 정답을 출력했습니다.
order-matters = 시험한 작은 입력 { $count }개 모두에서, { $change } 입력도 정답이 같습니다. 그런데 이 프로그램은 틀렸던
    { $failed }개 중 { $mended }개를 그렇게 바꾸면 통과합니다. { $advice }
# Each is followed by 입력.
input-change = { $kind ->
   *[without-last] { $name }개의 항목 중 마지막 것을 뺀
    [without-first] { $name }개의 항목 중 첫 번째 것을 뺀
    [one-less] { $name } 값을 1 줄인
    [one-more] { $name } 값을 1 늘린
    [least] { $name } 값만 최솟값({ $other })으로 바꾼
    [swapped] { $name } 값과 { $other } 값을 맞바꾼
    [renumbered] { $name }개 항목의 번호를 거꾸로 매긴
    [backwards] 각 { $name } 문자열을 뒤집은
    [ascending] { $moves_lines ->
        [yes] { $name } 줄들을 오름차순으로 정렬한
       *[no] 각 줄의 { $name } 값을 오름차순으로 정렬한
    }
    [descending] { $moves_lines ->
        [yes] { $name } 줄들을 내림차순으로 정렬한
       *[no] 각 줄의 { $name } 값을 내림차순으로 정렬한
    }
    [reversed] { $moves_lines ->
        [yes] { $name } 줄들의 순서를 뒤집은
       *[no] 각 줄의 { $name } 값의 순서를 뒤집은
    }
}
order-advice = { $kind ->
    [swapped] { $name } 값과 { $other } 값을 다르게 다루는 부분을 찾아보세요.
    [ascending] 입력이 정렬되어 있다고 가정한 부분이나, 같은 값의 순서를 정하지 않은 정렬을 찾아보세요.
    [descending] 입력이 정렬되어 있다고 가정한 부분이나, 같은 값의 순서를 정하지 않은 정렬을 찾아보세요.
   *[other] 처리 순서에 따라 결과가 달라지는 부분이나, 한쪽 끝 또는 한 방향만 다르게 다루는 부분을 찾아보세요.
}

wider-copy = { $change ->
    [float] `float`를 `double`로 바꾼 사본은 이 입력을 통과합니다. `float`의 유효 숫자는 약 7자리뿐입니다.
    [division] `/`를 `//`로 바꾼 사본은 이 입력을 통과합니다. Python의 `/`는 실수를 돌려주므로 소수 부분이 남고, 유효 숫자도
        약 16자리뿐입니다.
    [rounding] `round`가 0.5를 올리도록 바꾼 사본은 이 입력을 통과합니다. Python의 `round`는 0.5를 가까운 짝수로 보내므로
        `round(2.5)`는 2입니다.
    [sorting] `sort()`를 `sort((a, b) => a - b)`로 바꾼 사본은 이 입력을 통과합니다. 비교 함수가 없는 `sort()`는 수를
        문자열로 정렬하므로 10이 2보다 앞에 옵니다.
    [line-end] `readline`이 돌려준 줄에서 줄바꿈을 떼어 낸 사본은 이 입력을 통과합니다. `input`과 달리 `readline`은
        줄바꿈을 남겨 둡니다.
    [mixed-streams] `sync_with_stdio(false)`를 뺀 사본은 이 입력을 통과합니다. 이 호출 뒤에는 버퍼를 따로 쓰므로
        `cin`, `cout`을 `scanf`, `printf` 등과 섞어 쓰면 안 됩니다.
    [multiset] `set`을 `multiset`으로 바꾼 사본은 이 입력을 통과합니다. `set`은 같은 값을 하나만 남깁니다.
    [long] `int`를 `long`으로 바꾼 사본은 이 입력을 통과합니다. 32비트를 넘는 값이 있습니다.
    [i64] 32비트 정수를 64비트로 바꾼 사본은 이 입력을 통과합니다. 32비트를 넘는 값이 있습니다.
   *[long-long] `int`를 `long long`으로 바꾼 사본은 이 입력을 통과합니다. 32비트를 넘는 값이 있습니다.
}
slow-streams = 알고리즘이 아니라 입출력이 느립니다. { $language ->
    [cpp] `ios::sync_with_stdio(false)`와 `cin.tie(nullptr)`를 넣고 `endl`을 `'\n'`으로 바꾼 사본은 이 케이스를 { $used }
        만에 통과합니다.
    [java] 입출력에 버퍼를 쓴 사본은 이 케이스를 { $used } 만에 통과합니다. `Scanner`와 `System.out.println` 대신
        `BufferedReader`와 `StringBuilder`를 쓰세요.
    [python] `input`을 `sys.stdin.readline`으로 바꾼 사본은 이 케이스를 { $used } 만에 통과합니다.
   *[javascript] 줄마다 `console.log`를 부르지 않고 모아서 한 번에 출력하는 사본은 이 케이스를 { $used } 만에 통과합니다.
}

grows-like = 실행 시간이 { $formula }에 비례해 늘어납니다. { $at }에서 { $took } 걸렸고, { $largest }에서는 약
    { $estimate } 걸릴 것으로 추정됩니다.
grows-with = { $is_explosive ->
    [yes] 실행 시간이 { $name }에 대해 거의 지수적으로 늘어납니다. { $from }에서 { $took }, { $to }에서 { $then } 걸렸습니다.
        { $name } 값이 더 커지면 빠른 언어나 컴퓨터로도 감당할 수 없습니다.
   *[no] 실행 시간이 { $name }에 따라 늘어납니다. { $from }에서 { $took }, { $to }에서 { $then } 걸렸습니다.
}
past-size = { $is_list ->
    [yes] { $name }에 { $most }보다 큰 값이 있을 때만 실패합니다.
   *[no] { $name } 값이 { $most }보다 클 때만 실패합니다.
} 그 이하인 입력 { $below }개는 모두 통과했고, 그보다 큰 { $above }개 중에서는 { $failed }개를 실패했습니다.
passes-alone = 테스트 케이스 { $count }개를 하나씩 따로 넣으면 모두 통과합니다. { $is_first_only ->
    [yes] 함께 넣으면 첫 번째 답만 출력합니다. 테스트 케이스 반복문이 없거나 도중에 끝나지 않는지 확인하세요.
   *[no] 앞 테스트 케이스의 상태가 다음으로 넘어갑니다. 초기화하지 않은 변수나 컨테이너, 다 읽지 않은 입력, 테스트 케이스
        반복문 안의 return을 확인하세요.
}
fails-at-values = 시험한 { $name } 값 중 이렇게 실패한 값: { $failed }. 통과한 값: { $passed }.{ $outputs ->
    [none] {""}
   *[other] {" "}출력: { $outputs }.
}
wrong-at-value = { $value }에서 `{ $right }` 대신 `{ $printed }`
only-at = 시험한 범위에서는 { $condition } 경우에만 실패합니다. 다른 작은 입력 { $passed }개는 통과했습니다.
guessed-names = 변수 이름은 입력을 `{ $layout }` 형식으로 읽어서 붙인 것입니다.

contrast = { $edit } { $is_overlooked ->
    [yes] 정답은 달라지지만 프로그램의 출력은 그대로이고, 그 출력이 정답이 됩니다. 프로그램이 이 차이를 놓치고 있습니다.
   *[no] 정답은 그대로인데 프로그램은 통과합니다. 두 입력에서 프로그램의 동작을 비교해 보세요.
}
input-edit = { $kind ->
    [exchanged] 입력의 { $line }번째 줄(`{ $old }`)과 { $next }번째 줄(`{ $new }`)을 맞바꿔 보세요.
    [removed] { $size ->
        [none] 입력에서 { $line }번째 줄(`{ $old }`)을 빼 보세요.
       *[other] 입력에서 { $line }번째 줄(`{ $old }`)을 빼고 { $size } 값을 1 줄여 보세요.
    }
   *[replaced] { $size ->
        [none] 입력의 { $line }번째 줄에 `{ $old }` 대신 `{ $new }` 값을 넣어 보세요.
       *[other] 입력의 { $line }번째 줄에 `{ $old }` 대신 `{ $new }` 값을 넣고 { $size } 값을 1 줄여 보세요.
    }
}
extra-prints = { $lines }에서 답이 아닌 내용을 출력합니다. { $right ->
    [0] 그 부분을 빼면 이 입력에서 출력의 길이는 맞지만, 여전히 정답과 다릅니다.
   *[other] 그 부분을 빼면 시험한 입력 { $count }개 중 { $right }개에서 정답과 같습니다.
}
one-change = { $line } 부분을 살펴보세요. { $change } 사본은 { $passes_this ->
    [no] 이 입력에서는 여전히 틀리지만, 원래 프로그램이 틀리는 다른 입력은 대부분 통과합니다.
   *[yes] 이 입력을 통과합니다.
} { $left ->
    [0] 시험한 다른 입력 { $count }개를 모두 통과합니다. 원래 프로그램은 그중 { $failed }개에서 틀립니다.
   *[other] { $is_wrong ->
        [yes] 다른 입력 { $count }개 중 원래 프로그램은 { $failed }개에서 틀리고, 사본은 { $left }개에서만 틀립니다.
            따라서 이 수정만으로는 부족합니다.
       *[no] 다른 입력 { $count }개 중 원래 프로그램은 { $failed }개에서 틀립니다. 사본은 { $left }개에서 시간이 걸려
            중단했고, 나머지는 통과합니다.
    }
}
two-changes = 두 곳을 고친 사본은 이 입력과, 시험한 다른 입력 { $count }개를 모두 통과합니다. 원래 프로그램은 그중 { $failed }개에서
    틀립니다. { $line } 부분을 보세요. { $change } 사본입니다. { $second_line } 부분도 보세요. { $second_change } 사본이기도
    합니다.
no-small-change = 비교 연산자, 이름, 수를 바꾸는 등 소스의 작은 수정 { $count }가지를 하나씩 시험했지만 어느 것으로도 고쳐지지
    않았습니다. 처리하지 않은 경우가 있는지, 풀이 방법에 허점이 있는지부터 살펴보세요. 실수가 여러 개일 수도 있습니다.
failing-branch = { $line } 부분의 조건이 { $is_true ->
    [yes] 참일
   *[no] 거짓일
} 때 프로그램이 하는 일을 살펴보세요. 이 입력에서 그렇게 되고, 틀리는 다른 입력 { $failed }개 중 { $count }개에서도
    그렇습니다. 통과하는 입력 { $passed }개에서는 한 번도 그렇게 되지 않습니다.
like-changed-reference = { $is_exact ->
    [no] 이 프로그램은 정답 코드의 한 단계가 필요한 입력에서 틀립니다.
   *[yes] { $is_partial ->
        [yes] 일부 입력에서{" "}
       *[no] {""}
    }이 프로그램은 정답 코드에 실수 하나를 넣은 것처럼 동작합니다.
} { $name }에서 { $head ->
    [none] {""}
   *[other] { $head } 아래의{" "}
}{ $line } 부분을 보세요. { $change } 정답 코드의 사본은 이 입력에서 { $is_exact ->
    [no] 마찬가지로 틀립니다(출력은 다를 수 있습니다).
   *[yes] 똑같은 오답을 출력합니다.
} { $failed ->
    [0] {""}
   *[other] 이 프로그램이 틀리는 다른 입력 { $failed }개 중 { $alike }개에서도 그렇습니다.{" "}
}{ $passed ->
    [0] {""}
   *[other] 이 프로그램이 통과하는 입력 { $passed }개 중에서는 { $kept }개를 통과합니다.{" "}
}내 코드가 그 단계를 어떻게 처리하는지 확인하세요.
# Each is followed by 사본.
source-replaced = 이곳을 `{ $changed }` 코드로 { $count ->
    [0] 바꾼
   *[other] 바꾸고 { $lines }번째 줄도 똑같이 바꾼
}
source-removed = 이곳의 `{ $statement }` 코드를 뺀
source-exchanged = { $next } 코드를 이보다 먼저 실행하는
source-nested = 이 반복문과 { $inner } 반복문의 안팎을 바꾼
source-added = 이 블록의 { $is_last ->
    [yes] 끝
   *[no] 처음
}에 `{ $statement }` 코드를 넣은
source-moved = 이 문장을 { $head } 블록 { $is_out ->
    [yes] 뒤로 꺼낸
   *[no] 안의 끝으로 옮긴
}
one-step = { $line } 부분의 조건이 출력을 좌우합니다. { $moment } { $is_true ->
    [yes] 이 조건이 참이 됩니다. 그때 한 번만 거짓으로 처리하는
   *[no] 이 조건이 거짓이 됩니다. 그때 한 번만 참으로 처리하는
} 사본은 이 입력을 통과합니다.{ $has_others ->
    [yes] {" "}그보다 뒤에도 같은 효과가 나는 때가 있습니다.
   *[no] {""}
} 원래 프로그램이 틀리는 다른 입력 { $count }개 중 { $mended }개도 이곳에서 한 번만 바꾸면 통과합니다. 조건 자체는 맞고
    그 앞의 계산이 틀렸을 수도 있습니다.
step-moment = { $is_only ->
    [yes] 이 줄에 단 한 번 도달할 때
   *[no] 이 줄에 { $turn }번째로 도달할 때
}{ $values ->
    [none] {""}
   *[other] ({ $values })
}
printed-at = 이 입력에서 처음으로 틀린 값은 { $line }에서 출력됩니다.
# Each is followed by 경우. No particle that depends on a name's last sound follows the name.
input-fact = { $kind ->
   *[is] { $name } = { $other }인
    [is-edge] { $name } = { $other }인
    [all-least] { $name } 값이 모두 최소인
    [differs] { $name } ≠ { $other }인
    [exceeds] { $name } > { $other }인
    [at-most] { $name } ≤ { $other }인
    [negative] { $name } 값이 음수인
    [even] { $name } 값이 짝수인
    [odd] { $name } 값이 홀수인
    [multiple-of] { $name } 값이 { $other }의 배수인
    [no-multiple-of] { $name } 값이 { $other }의 배수가 아닌
    [prime] { $name } 값이 소수인
    [square] { $name } 값이 제곱수인
    [power-of-two] { $name } 값이 2의 거듭제곱인
    [disconnected] 간선 ({ $name }, { $other })의 그래프가 연결 그래프가 아닌
    [loop] { $name } = { $other }인 간선이 있는
    [parallel-edges] 순서를 가리지 않을 때 같은 ({ $name }, { $other }) 쌍이 두 번 나오는
    [cycle] 간선 ({ $name }, { $other })에 방향을 무시한 사이클이 있는
    [isolated] 어느 ({ $name }, { $other }) 쌍에도 나오지 않는 정점이 있는
    [all-negative] { $name }의 값이 모두 음수인
    [none-positive] { $name }에 양수가 없는
    [all-equal] { $name }의 값이 모두 같은
    [two-equal] { $name }에 같은 값이 있는
    [neighbours-equal] { $name }에 같은 값이 연달아 나오는
    [tied-largest] { $name }의 최댓값이 여러 개인
    [some-negative] { $name }에 음수가 있는
    [contains] { $name }에 { $other }인 값이 있는
    [lacks] { $name }에 { $other }인 값이 없는
    [first-is] { $name }의 첫 값이 { $other }인
    [last-is] { $name }의 마지막 값이 { $other }인
    [some-exceeds] { $name }에 { $other }보다 큰 값이 있는
    [all-exceed] { $name }의 값이 모두 { $other }보다 큰
    [sum-at-most] { $name }의 합이 { $other } 이하인
    [some-short] { $name } 값 중에 한 글자짜리가 있는
    [some-long] { $name }에 두 자리 이상의 수가 있는
    [shared-value] { $name }의 값 중에 { $other }에도 나오는 것이 있는
    [below-all] { $name }에 { $other }의 모든 값보다 작은 값이 있는
    [above-all] { $name }에 { $other }의 모든 값보다 큰 값이 있는
    [several-cells] { $name }에 `{ $other }` 칸이 둘 이상인
    [cells-touch] { $name }에 상하좌우로 맞닿은 `{ $other }` 칸이 있는
    [several-regions] { $name }의 `{ $other }` 칸이 둘 이상의 영역으로 나뉜
    [on-border] { $name }의 가장자리에 `{ $other }` 칸이 있는
    [enclosed] { $name }에 가장자리에 닿지 않는 `{ $other }` 영역이 있는
    [ascending] { $name }의 값이 비내림차순인
    [descending] { $name }의 값이 비오름차순인
    [largest-last] { $name }의 마지막 값이 최댓값인
    [largest-first] { $name }의 첫 값이 최댓값인
    [smallest-last] { $name }의 마지막 값이 최솟값인
    [smallest-first] { $name }의 첫 값이 최솟값인
    [some-pair-equal] { $name } = { $other }인 항목이 있는
    [some-pair-exceeds] { $name } > { $other }인 항목이 있는
    [one-letter] { $name }의 문자가 모두 같은
    [repeated-letter] { $name }에 두 번 나오는 문자가 있는
    [doubled-letter] { $name }에 같은 문자가 연달아 나오는
    [palindrome] { $name } 문자열이 팰린드롬인
    [odd-length] { $name }의 길이가 홀수인
    [even-length] { $name }의 길이가 짝수인
    [starts-with] { $name }의 첫 문자가 `{ $other }`인
    [ends-with] { $name }의 마지막 문자가 `{ $other }`인
    [has-letter] { $name }에 `{ $other }` 문자가 있는
    [lacks-letter] { $name }에 `{ $other }` 문자가 없는
    [has-line] 첫 단어가 `{ $other }`인 줄이 있는
    [has-upper-case] { $name }에 대문자가 있는
    [answer-is] 정답이 `{ $other }`인
    [answer-equals] 정답이 { $name } 값과 같은
    [answer-negative] 정답이 음수인
    [answer-wide] 정답이 2^31을 넘는
}
