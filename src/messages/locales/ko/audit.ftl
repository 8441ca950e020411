wall-step = 벽으로 이동할 때 방문 배열의 다른 층을 확인하거나 아예 확인하지 않아서, 같은 벽이 인접한 빈칸 수만큼 큐에
    들어갑니다.
wall-step-cure = 벽을 부순 층에서 아직 방문하지 않은 벽만 큐에 넣고, 그 층에 방문 표시를 하세요.
marked-on-pop = 큐에서 꺼낼 때 방문 표시를 하거나 방문 표시가 이 삽입을 막지 못해서, 벽이 없는 맵에서도 이미 큐에 있는
    칸이 또 들어갑니다.
marked-on-pop-cure = 큐에 넣을 때 방문 표시를 하고, 표시가 없는 상태만 넣으세요.
broken-layer = 벽을 부순 뒤의 이동에서 다른 층을 확인하거나 방문 표시를 너무 늦게 해서, 이미 큐에 있는 빈칸이 또
    들어갑니다.
broken-layer-cure = 벽을 부순 층에서 아직 방문하지 않은 칸만 큐에 넣고, 그 층에 방문 표시를 하세요.

audit-waits = 이 문제에서는 올바른 풀이도 제자리에서 기다리려고 같은 칸을 큐에 다시 넣습니다
audit-no-source = 소스 파일만 관찰할 수 있고 실행 파일, 스크립트, 명령은 관찰할 수 없습니다
audit-language = Python, Java, C++만 관찰할 수 있고 { $language } 코드는 관찰할 수 없습니다
audit-copy-not-built = 관찰용 사본이 빌드되지 않았습니다: { $complaint }
audit-copy-differs = 관찰용 사본이 { $size } 맵에서 다르게 동작합니다. 범위 밖을 읽거나, 변수를 초기화하지 않거나,
    시간을 출력할 때 생기는 일입니다
audit-too-many-pushes = { $size } 맵에서도 큐에 넣는 횟수가 너무 많아 따라갈 수 없습니다
audit-run-failed = { $size } 맵에서 { $verdict } 판정을 받습니다
audit-wrong-without-walls = 벽이 없어도 답이 틀리고, 맵을 탐색하는 과정이 보이지 않습니다
audit-own-queue = 표준 큐를 쓰는 탐색이 없습니다. 직접 구현한 큐는 관찰할 수 없습니다
audit-no-cells = 탐색 중인 칸을 담는 큐를 찾지 못했습니다
audit-own-queue-before-break = 벽을 부수기 전의 탐색이 표준 큐를 쓰지 않습니다
audit-own-queue-after-break = 벽을 부순 뒤의 탐색이 표준 큐를 쓰지 않습니다
audit-depth-first = 깊이 우선 탐색에서는 같은 상태를 다시 넣는 것이 정상일 수 있습니다
audit-wall-again = { $line }번째 줄이 같은 벽 { $entry } 항목을 두 번 넣지만, 먼저 넣은 것을 꺼낸 뒤입니다. 방문 확인이
    잘못되었을 수 있습니다
audit-richer-entries = { $line }번째 줄이 같은 칸의 다른 항목이 큐에 있을 때 { $entry } 항목을 넣습니다. 상태 외의
    정보가 든 항목은 비교할 수 없습니다
audit-partial-entries = { $line }번째 줄이 같은 항목이 큐에 있을 때 { $entry } 항목을 넣지만, 항목에 상태가 전부 들어
    있지 않을 수도 있습니다
