number-format = 값은 맞지만 정수 형태 그대로 출력해야 합니다.
not-a-number = 출력이 정수가 아닙니다.
no-route = 벽을 { $breaks }개 부숴도 경로가 없으므로 답은 -1입니다.
missed-route = 경로를 놓쳤습니다. 길이가 { $cells }인 경로가 있습니다.
too-long = 답보다 { $gap }만큼 깁니다. 길이가 { $cells }인 경로가 있습니다.
too-short = 답보다 { $gap }만큼 짧습니다. { $cells }보다 짧은 경로는 없습니다.

# Each is followed by 경우.
map-no-route = 경로가 없는
map-route = 경로가 있는
map-no-wall = 맵에 벽이 없는
map-oblong = N ≠ M인
map-tall = N > M인
map-wide = N < M인
map-row-over-9 = M > 9인
map-row-over-10 = M > 10인
map-row-over-19 = M > 19인
map-one-line = 맵이 한 행이나 한 열뿐인
map-one-row = 맵이 한 행뿐인
map-one-column = 맵이 한 열뿐인
map-break-shortens = 최단 경로가 벽을 부숴야 하는
map-no-unbroken-route = 벽을 부수지 않는 경로가 없는
map-break-needed = 모든 경로가 벽을 부숴야 하는
map-unbroken-route = 벽을 부수지 않는 경로가 있는
map-break-useless = 최단 경로가 벽을 부술 필요가 없는
map-break-optional = 벽을 부수지 않는 경로가 있지만 부수면 더 짧아지는
map-one-more-break = 허용된 것보다 벽을 하나 더 부수면 답이 좋아지는
map-several-breaks = 벽을 두 개 이상 부숴야 하는
map-all-breaks = 벽을 K개 모두 부숴야 하는
map-night = 밤 때문에 경로가 늦어지는
map-first-step-breaks = 첫 이동에서 벽을 부숴야 하는
map-last-step-breaks = 도착점 바로 옆의 벽을 부숴야 하는
map-up-or-left = 위나 왼쪽으로 이동해야 하는
map-up = 위로 이동해야 하는
map-left = 왼쪽으로 이동해야 하는
map-up-or-left-after = 벽을 부순 뒤 위나 왼쪽으로 이동해야 하는
map-up-after = 벽을 부순 뒤 위로 이동해야 하는
map-left-after = 벽을 부순 뒤 왼쪽으로 이동해야 하는
map-up-before = 벽을 부수기 전에 위로 이동해야 하는
map-left-before = 벽을 부수기 전에 왼쪽으로 이동해야 하는
map-breaks-up = 위로 가면서 벽을 부숴야 하는
map-breaks-left = 왼쪽으로 가면서 벽을 부숴야 하는
map-breaks-down = 아래로 가면서 벽을 부숴야 하는
map-breaks-right = 오른쪽으로 가면서 벽을 부숴야 하는
map-turns-on-wall = 부순 벽 위에서 방향을 꺾어야 하는
map-contested = 이미 벽을 부순 경로가 먼저 또는 동시에 도착하는 칸을, 기회를 아낀 채 지나야 하는

place-no-route = 도착하지 못했을 때 출력하는 값
place-search = 칸을 방문하는 순서와 거리를 세는 방법
place-sides = N과 M, 또는 행과 열을 쓰는 곳
place-long-rows = 행을 읽고 저장하는 방법(수에는 담을 수 없으므로 문자열이어야 합니다)
place-break = 모든 벽을 시도하는지, 벽으로 들어가는 이동, 그 뒤에 이어지는 경로
place-ending = 벽을 부순 경로와 부수지 않은 경로를 비교하는 방법
place-count = 부순 횟수를 세고 최대 횟수와 비교하는 방법
place-moves = 네 방향의 이동과 범위 검사
place-walls = 부술 수 있는 벽의 조건(어느 벽이든, 어느 쪽에서 어느 쪽으로든 부술 수 있습니다)
place-wait = 기다리기를 큐에 넣고 세는 방법
place-visited = 방문 확인(같은 칸이라도 부순 횟수가 다르면 다시 방문할 수 있어야 합니다)

past-columns = M이 { $most }보다 클 때만 실패합니다. 행을 담는 배열이나 버퍼가 짧습니다.
past-rows = N이 { $most }보다 클 때만 실패합니다. 배열의 행이 모자랍니다.
past-cells = 맵이 약 { $most }칸보다 클 때만 실패합니다. 맵 전체를 담는 배열 중 크기가 모자란 것이 있습니다.
past-length = 답이 { $most }보다 클 때만 실패합니다. 거리를 담는 자료형, 무한대(INF)로 쓰는 값, 재귀를 확인하세요.
past-windings = 답이 약 { $most }×(N+M)보다 클 때만 실패합니다. 경로는 맵 대부분을 돌아갈 수도 있으니, 이동 횟수의 상한과
    무한대로 쓴 값을 확인하세요.
past-waiting = 큐에 상태가 동시에 약 { $most }개보다 많이 있을 때만 실패합니다. 큐가 너무 작습니다.
past-states = 상태를 약 { $most }개보다 많이 방문할 때만 실패합니다. 큐처럼 상태마다 늘어나는 자료 구조가 너무 작습니다.

no-walls = 벽이 하나도 없어도 틀립니다. 그런 맵 { $tried }개 중 { $failures }개에서 { $manner ->
    [cells] 칸의 수나 그보다 1 작은 수를 출력했습니다. 각 항목의 길이를 직전 칸의 길이에 1을 더한 값으로 하고, 먼저
        넣은 것부터 꺼내세요.
    [unreachable] 경로가 없을 때처럼 음수나 아주 큰 수를 출력했습니다. 탐색이 실행되기는 하는지, 네 방향의 이동과 도착
        판정이 맞는지 확인하세요.
    [more] N+M-1보다 큰 수를 출력했습니다. 네 방향의 이동, 칸을 방문하는 순서, 거리를 세는 방법을 확인하세요.
    [less] N+M-1보다 작은 수를 출력했습니다. 네 방향의 이동, 도착 판정, 거리를 세는 방법을 확인하세요.
   *[other] 틀린 수를 출력했습니다. 네 방향의 이동과 범위 검사, 거리를 세는 방법을 확인하세요.
}
formula = 틀린 맵 { $wrong }개 중 { $fitting }개에서 { $formula ->
    [unbroken] 벽을 전혀 부수지 않을 때의 답
    [straight] 벽이 없을 때의 답인 N+M-1
    [extra-break] 허용된 것보다 벽을 하나 더 부술 때의 답
    [glued] 정답에 다른 숫자가 붙은 값
    [more-breaks] 허용된 것보다 벽을 많이 부수는 경로의 길이 값
   *[right] 정답
}{ $sign ->
    [less] 보다 { $amount } 작은 수를
    [plus] 보다 { $amount } 큰 수를
   *[exact] 을
} 출력했습니다.{ $formula ->
    [unbroken] {" "}벽을 부수는 경로가 사라집니다.
    [straight] {" "}벽으로 이동할 때마다 조건을 확인하고, 큐에 넣는 항목에 기록하는지 확인하세요.
    [extra-break] {" "}부순 횟수를 비교하는 조건을 확인하세요.
    [glued] {" "}다른 출력문이 있는지 찾아보세요.
    [more-breaks] {" "}벽을 판별하는 방법과, 벽으로 이동할 때 쓴 기회가 되살아나지 않는지 확인하세요.
   *[right] {""}
}{ $sign ->
    [exact] {""}
   *[other] {" "}양 끝을 포함해 경로의 각 칸을 한 번씩 세세요.
}

also-like = { $mistake } 다른 실수({ $name })도 의심됩니다. { $other }
also-like-either = { $mistake } { $one } 또는 { $other } 실수도 의심되는데, 여기서는 둘의 출력이 같습니다.
also-another = { $mistake } 이와 별개의 실수도 하나 더 있습니다.
expects-spaces = 숫자 사이에 공백을 넣으면 { $passes ->
    [yes] 통과하지만
   *[no] 런타임 에러가 사라지지만
}, 실제 입력에는 공백이 없습니다. 각 행을 문자열 하나로 읽어 한 글자씩 보세요.
other-problem = { $difference ->
    [reads-k] 첫 줄에서 세 번째 수를 읽고, 그 수가 있으면 통과합니다.
    [no-k] 첫 줄에 K가 없으면 통과합니다.
   *[rules] 규칙을 바꾸면 통과합니다.
} { $id }번 문제의 풀이로 보입니다. --problem { $id } 옵션으로 채점하세요.

cells = 칸 수
large-tables = 배열이 처음부터 너무 큽니다. 탐색할 것이 없는 { $size } 맵에서도 제한을 넘습니다. 1차원 배열에 상태마다
    작은 정수 하나만 저장하세요.
mostly-tables = 메모리의 대부분을 배열이 차지합니다. 탐색할 것이 없는 같은 크기의 맵에서도 { $used }입니다. 1차원
    배열에 상태마다 작은 정수 하나만 저장하세요.
memory-piles-up = 탐색할 것이 없는 같은 크기의 맵에서는 메모리가 { $used }입니다. 나머지는 탐색하는 동안 큐에, 또는
    상태나 이동마다 저장하는 값에 쌓입니다.
endless-search = 이렇게 작은 맵에서도 끝나지 않습니다. 같은 상태를 계속 다시 방문하거나 무한 루프에 빠집니다. 방문
    배열에서 확인하는 칸과 표시하는 칸이 같은지 확인하세요.
every-route = 모든 경로를 따로따로 따라가서 같은 칸을 계속 다시 방문합니다. BFS를 쓰고, 큐에 넣을 때 공용 방문 배열에
    표시하고, 표시를 지우지 마세요.
search-per-wall = 벽마다 한 번씩 탐색할 때처럼, 시간이 벽의 수 × 칸의 수에 비례해 늘어납니다. 지금까지 부순 횟수를
    상태에 넣어 한 번만 탐색하세요.
repeated-relaxation = 각 칸으로 가는 경로가 많으면 느리고 외길에서는 빠릅니다. 거리를 계속 갱신하는 DFS처럼 같은 칸을
    여러 번 처리합니다. BFS로 각 상태를 한 번만 방문하세요.
work-per-step = 갈림길이 없는 외길에서도 느립니다. 이동할 때마다 맵이나 경로만 한 크기의 무언가를 훑거나 복사합니다.
    방문 배열은 하나만 두고, 큐에는 위치와 횟수만 넣으세요.
