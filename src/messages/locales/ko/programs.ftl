inherited-limit = 이 셸에 걸린 제한({ $limit }) 때문에 wallbreak나 프로그램이 일찍 종료될 수 있습니다
unused-tool = [tools.{ $name }] 설정은 효과가 없습니다. 그 이름의 도구를 쓰는 언어가 없습니다
no-sandbox = 이 컴퓨터에서는 격리할 수 없는 것이 있습니다({ $missing }). 제한은 그대로 적용되지만, 믿을 수 있는
    프로그램만 실행하세요
unknown-language = 알 수 없는 언어여서 채점하지 않았습니다: { $files }
no-problem = 경로에서 내장 문제나 --library의 백준 문제 번호를 찾지 못한 파일 { $count }개를 건너뛰었습니다: { $files }
generator-as-solution = { $file } 파일을 포함해 모든 파일을 2206번 문제의 풀이로 봅니다. 직접 정의한 문제라면 나머지
    파일을 --reference, --generator 옵션으로 지정하세요
config-beside = { $file } 파일은 작업 폴더에 있지 않아 [languages]와 [tools] 설정을 쓰지 않습니다. 쓰려면 --config
    옵션으로 지정하세요

missing-header = { $library ->
    [boost] `{ $header }` 헤더가 들어 있는 Boost를 찾지 못했습니다. Boost를 설치하거나(apt install libboost-dev 또는 brew
        install boost), 그 폴더를 --include-dir 옵션으로 지정하세요.
    [atcoder] `{ $header }` 헤더가 들어 있는 AtCoder Library를 찾지 못했습니다. `atcoder` 폴더를 소스 옆에 두거나, 그 상위
        폴더를 --include-dir 옵션으로 지정하세요.
    [windows] `{ $header }` 헤더는 Windows에만 있고 채점 서버에도 없습니다. 그 줄을 지우세요.
   *[other] `{ $header }` 헤더를 찾지 못했습니다. 헤더는 소스가 있는 폴더나 그 아래, 또는 --include-dir 옵션으로 지정한
        폴더에 있어야 합니다. 테스트 케이스나 다른 풀이는 포함할 수 없습니다.
}
name-the-files = 파일 입출력을 쓰는 문제라면 --input-file, --output-file 옵션으로 파일 이름을 지정하세요.
input-is-in-file = 프로그램이 표준 입력을 읽었지만, 입력은 `{ $name }` 파일에 있습니다.
other-input-file = 프로그램이 `{ $other }` 파일을 열지만, 입력은 `{ $name }` 파일에 있습니다.
output-is-in-file = 프로그램이 표준 출력에 출력했지만, 답은 `{ $name }` 파일에 써야 합니다.
other-output-file = 프로그램이 `{ $other }` 파일에 썼지만, 답은 `{ $name }` 파일에 써야 합니다.

interactor = { $said ->
    [none] 인터랙터가 이유를 밝히지 않고 오답으로 판정했습니다.
   *[other] 인터랙터의 메시지: { $said }
}
deadlock = 프로그램과 인터랙터가 서로 상대의 출력을 기다리고 있었습니다.
unflushed = 프로그램이 출력을 버퍼에 남겨 둔 채 기다렸습니다. 버퍼를 쓰지 않는 복사본은 이 지점을 지나갔습니다. 한 줄을
    출력할 때마다 flush하세요.

backups-left-out = 백업 파일이어서 채점하지 않았습니다: { $files }
nothing-changed = { $any_changed ->
    [yes] { $reference } 이후로 바뀐 파일 중에 알려진 문제의 풀이가 없습니다.
   *[no] { $reference } 이후로 바뀐 풀이가 없습니다.
}
