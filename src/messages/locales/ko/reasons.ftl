finished-late = 프로그램이 끝나는 데 { $used } 걸렸습니다. 시간 제한은 { $limit }입니다.
still-running = 프로그램이 { $used } 후에도 끝나지 않아 강제로 종료했습니다. 시간 제한은 { $limit }입니다.
idle = 프로그램이 대기 중이거나 교착 상태에 빠져 { $wall } 후에 강제로 종료했습니다. 그동안 쓴 CPU 시간은
    { $cpu }입니다.
memory-limit = 프로그램이 메모리를 { $used }까지 썼습니다. 메모리 제한은 { $limit }입니다.
out-of-memory = 프로그램의 메모리가 부족했습니다({ $message }).
static-data-refused = 전역 배열의 크기가 { $size }여서 시스템이 할당을 거부했습니다.
output-limit = 프로그램이 { $stream }에 { $limit }보다 많이 출력했습니다.
file-limit = 프로그램이 파일에 너무 많이 썼습니다.
process-limit = 프로그램이 프로세스를 동시에 { $most }개보다 많이 만들었습니다.
thread-limit = 프로그램이 스레드를 동시에 { $most }개보다 많이 만들었습니다.
crash = 프로그램이 비정상적으로 끝났습니다: { $ending }.
exception = { $line ->
    [none] {""}
   *[other] { $line }에서{" "}
}{ $is_in_thread ->
    [yes] 예외가 발생해 스레드가 종료되었습니다
   *[no] 예외가 발생했습니다
}: `{ $error }`.{ $is_too_deep ->
    [yes] {" "}재귀 깊이 제한을 넘었습니다. 재귀가 끝나지 않거나 입력 크기만큼 깊어집니다. 그 부분을 반복문으로
        바꾸세요.
   *[no] {""}
}
exit-code = 답은 맞지만, 채점기는 종료 코드가 0이 아니면 런타임 에러로 처리합니다.
void-main = 답은 맞지만, { $line }번째 줄의 `void main` 때문에 종료 코드가 정해지지 않습니다. `int main`으로 바꾸고
    0을 반환하세요.

invisible-output = 출력에 보이지 않는 문자({ $character })가 들어 있습니다. 이 문자 말고는 모두 맞습니다.
no-output = 프로그램이 아무것도 출력하지 않았습니다.
spacing = 답은 맞지만 공백이나 줄바꿈이 정답과 다릅니다. 공백을 무시하는 채점기라면 --compare tokens 옵션을 주세요.
past-extra-output = 여기서는 불필요한 출력을 빼고 답 부분만 보여 주고 비교합니다.
extra-output = { $answer_is ->
    [first] 불필요한 출력이 있습니다. 출력의 앞부분은 정답과 같고, 그 뒤에 다른 내용이 더 있습니다.
    [last] 불필요한 출력이 있습니다. 출력의 끝부분은 정답과 같고, 그 앞에 다른 내용이 더 있습니다.
   *[none] 불필요한 출력이 있습니다. 수 하나만 출력해야 하는데 더 출력합니다.
}
checker = 체커의 메시지: { $message }

never-reads = 프로그램이 표준 입력을 전혀 읽지 않았습니다. 채점기는 함수를 호출하지 않고 표준 입력으로 입력을 줍니다.
    입력을 읽고 답을 출력하세요.
lookalike = { $line }번째 줄에 공백이나 따옴표처럼 보이는 다른 문자({ $character })가 있습니다. 그 줄을 다시
    입력하세요.
process-refused = 프로그램이 새 프로세스를 시작하려고 했습니다. --allow-processes 옵션이 없으면 허용되지 않습니다.
wrote-file = 프로그램이 `{ $name }` 파일을 만들었습니다. 답은 표준 출력으로 출력해야 합니다.
reads-local-file = 프로그램이 채점 서버에는 없는 `{ $name }` 파일을 읽습니다. 표준 입력에서 읽으세요.

varies = 같은 { noun }인데도 실행할 때마다 출력이 달라집니다. 초기화하지 않은 변수, 범위를 벗어난 접근, 경쟁 상태,
    난수를 확인하세요.
near-limit = { $case } 케이스에서 { $limit ->
    [time] 시간
    [memory] 메모리
   *[other] { $limit }
} 제한의 { $percent }%({ $used })를 썼습니다. 다른 환경에서는 제한을 넘을 수 있습니다.
too-many-calls = { $case } 케이스에서 입출력에 시스템 호출을 { $calls }번 씁니다. 여기서는 빠르지만 백준에서는 약
    { $added }가 더 걸려 제한({ $limit })을 넘게 됩니다. { $language ->
    [cpp] `endl` 대신 `'\n'`을 쓰고, 맨 앞에서 `cin.tie(nullptr)`를 호출하세요.
    [python] `input` 대신 `sys.stdin.readline`을 쓰고, 출력을 flush하지 마세요.
   *[c] 출력에 버퍼를 쓰고, flush하지 마세요.
}
large-static-data = 전역 배열의 크기가 { $size }입니다. 여기서는 실제로 쓴 부분만 세지만, 전체를 세는 채점기도
    있습니다.
other-language = 파일 이름은 { $named } 코드를 뜻하지만 내용은 { $actual } 코드입니다. { $actual } 코드로 채점했습니다.
lenient-build = 옛 컴파일러에서만 허용되던 문법을 쓰고 있어, 여기서는 `{ $flags }` 옵션을 줘야 컴파일됩니다.
no-main = `main` 메서드가 없습니다. 풀이는 파일 하나에 모두 들어 있어야 합니다.
several-files = 다른 파일({ $others })과 함께 빌드했습니다. 채점 사이트는 파일 하나만 받으므로 제출하기 전에 합치세요.
entry-chosen = { $entry } 파일을 채점했고, 나머지({ $others })는 채점하지 않았습니다.
package-line = 채점 사이트는 `package { $package };` 줄을 허용하지 않습니다. 제출하기 전에 지우세요.
main-class-name = 채점 사이트는 메인 클래스 이름이 `{ $name }`이면 받지 않습니다. 제출하기 전에 `Main`으로 바꾸세요.
malformed-case = 프로그램이 아니라 { $case } 케이스가 잘못되었을 수 있습니다. 다른 입력과 달리 올바른 { noun }이
    아닙니다({ $cause }).
wrong-answer-file = 프로그램이 아니라 { $case } 케이스가 잘못되었을 수 있습니다. { $problem }번 문제의 { noun }이라면
    정답 파일이 틀렸습니다. 정해의 출력은 { $reference }입니다.
