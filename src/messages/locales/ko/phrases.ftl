# Stages of progress, kinds of map, and the purposes of the built-in cases, each by its English words.

phrase = { $key ->
    [p-judging] 채점 중
    [p-building] 빌드 중
    [p-looking-for-a-slower-input] 더 느린 입력을 찾는 중
    [p-trying-the-smallest-inputs] 가장 작은 입력들을 시도하는 중
    [p-running-with-sanitizers] 새니타이저로 실행 중
    [p-looking-for-other-faults] 다른 실수를 찾는 중
    [p-fuzzing] 반례를 찾는 중
    [p-shrinking] 반례를 줄이는 중
    [p-diagnosing] 원인을 찾는 중
    [p-auditing] 큐를 점검하는 중
    [p-checking] 확인 중
    [p-choosing-cases] 케이스를 고르는 중
    [p-writing] 저장 중
    [p-running-fault-models] 오답 모델을 실행하는 중
    [p-command] 명령
    [p-executable] 실행 파일
    [p-answer-1] 답이 -1
    [p-need-a-detour] 우회 필요
    [p-get-it-from-https-github-com-mikemirzayanov-testlib-and-put-it-beside-the-file-or-in-a-folder-above-or-set-testlib-path-in-wallbreak-toml]
        https://github.com/MikeMirzayanov/testlib 에서 받아 파일 옆이나 상위 폴더에 두거나, wallbreak.toml에 `testlib
        = "PATH"`를 지정하세요
    [p-a-map-written-out-in-its-recipe] 레시피에 직접 적은 맵
    [p-no-walls] 벽이 없는 맵
    [p-walls-everywhere-but-the-start-and-the-goal] 시작점과 도착점 외에는 모두 벽
    [p-each-cell-is-a-wall-by-chance] 각 칸이 일정 확률로 벽
    [p-a-wall-wherever-row-and-column-are-both-odd] 행과 열이 모두 홀수인 칸이 벽
    [p-open-rooms-joined-by-doors] 문으로 이어진 빈 방들
    [p-a-maze-with-one-route-a-density-under-1-adds-loops]
        경로가 하나인 미로. 밀도가 1보다 작으면 사이클이 생김
    [p-one-corridor-to-and-fro-along-the-rows] 행을 따라 왕복하는 외길
    [p-one-corridor-in-to-the-centre-and-out-again] 가운데로 들어갔다 다시 나오는 외길
    [p-one-corridor-to-and-fro-along-the-diagonals-the-longest-routes] 대각선을 따라 왕복하는 외길: 가장 긴 경로
    [p-narrow-lanes-of-random-walls-to-and-fro-where-no-lost-step-is-regained]
        한 걸음 손해도 만회할 수 없는, 무작위 벽이 있는 좁은 왕복 길
    [p-the-start-is-walled-in] 시작점이 벽에 둘러싸임
    [p-the-goal-is-walled-in] 도착점이 벽에 둘러싸임
    [p-a-thick-barrier-with-one-thin-spot-among-random-walls] 무작위 벽 사이에, 한 곳만 얇은 두꺼운 장벽
    [p-thin-fences-with-a-gap-each-and-one-without] 틈이 하나씩 있는 얇은 울타리들과 틈이 없는 울타리 하나
    [p-a-fractal-dead-end-that-fills-the-queue-beside-the-only-route]
        유일한 경로 옆에서 큐를 가득 채우는 막다른 프랙털
    [p-a-fractal-that-fills-the-queue-with-the-only-route-through-one-leaf]
        큐를 가득 채우는 프랙털. 유일한 경로는 그 끝 하나를 지남
    [p-fences-that-take-exactly-k-breaks-thick-ones-are-walls-in-a-row]
        정확히 K번 부숴야 하는 울타리들. 두꺼운 것은 벽이 이어져 있음
    [p-fences-that-take-k-1-breaks-so-that-there-is-no-route] K + 1번 부숴야 해서 경로가 없는 울타리들
    [p-k-shortcuts-and-then-a-floor-which-is-reached-in-every-layer]
        지름길 K개 뒤에, 모든 층에서 도달하는 빈 공간
    [p-200-000-walls-and-the-one-useful-break-among-the-last-of-them]
        벽이 200,000개이고, 부술 만한 벽은 끝부분의 하나뿐
    [p-50-000-walls-and-one-useful-break-one-search-for-each-takes-too-long]
        벽 50,000개 중 부술 만한 것은 하나: 벽마다 탐색하면 시간 초과
    [p-a-detour-and-a-wait-on-one-route] 우회와 대기가 모두 필요한 경로
    [p-a-detour-that-no-break-can-shorten] 벽을 부숴도 줄일 수 없는 우회로
    [p-a-long-narrow-maze] 길고 좁은 미로
    [p-a-maze-full-of-shortcuts-with-the-break-needed-at-the-goal]
        지름길이 많지만 도착점 앞에서 벽을 부숴야 하는 미로
    [p-a-maze-full-of-shortcuts-with-three-breaks-needed-at-the-goal]
        지름길이 많지만 도착점 앞에서 벽 세 개를 부숴야 하는 미로
    [p-a-maze-in-which-each-further-break-shortens-the-route] 벽을 더 부술수록 경로가 짧아지는 미로
    [p-a-maze-of-the-full-width] 가로가 최대인 미로
    [p-a-maze-with-a-few-loops-where-the-best-break-must-be-found-among-many]
        사이클이 조금 있고, 많은 벽 중 최선을 찾아야 하는 미로
    [p-a-maze-with-loops-on-the-largest-map-that-a-table-of-100-holds]
        크기 100인 배열에 꽉 차는, 사이클이 있는 미로
    [p-a-maze-with-loops-where-many-breaks-help-and-one-helps-most]
        부수면 이득인 벽이 많지만 최선은 하나인, 사이클이 있는 미로
    [p-a-maze-100-by-100] 100×100 미로
    [p-a-maze-where-the-best-three-breaks-must-be-found-among-many] 많은 벽 중 최선의 세 개를 찾아야 하는 미로
    [p-a-million-walls-and-no-route] 벽이 백만 개이고 경로는 없음
    [p-a-route-exists-and-a-break-gives-a-shorter-one] 경로가 있지만 벽을 부수면 더 짧아짐
    [p-a-route-exists-and-a-shorter-one-breaks-a-wall-on-its-first-move-down]
        경로가 있지만 첫 이동에서 아래쪽 벽을 부수면 더 짧아짐
    [p-a-route-exists-and-a-shorter-one-breaks-a-wall-on-its-first-move-right]
        경로가 있지만 첫 이동에서 오른쪽 벽을 부수면 더 짧아짐
    [p-a-route-exists-and-a-shorter-one-breaks-the-wall-above-the-goal]
        경로가 있지만 도착점 위의 벽을 부수면 더 짧아짐
    [p-a-route-exists-and-a-shorter-one-breaks-the-wall-left-of-the-goal]
        경로가 있지만 도착점 왼쪽의 벽을 부수면 더 짧아짐
    [p-a-route-past-32-767-cells-after-all-ten-breaks] 벽 열 개를 다 부순 뒤 32,767칸을 넘는 경로
    [p-a-route-past-65-535-cells-walked-with-every-break-in-hand]
        벽을 부수지 않은 채 65,535칸을 넘게 가는 경로
    [p-a-snake-256-columns-wide-with-five-shortcuts-to-take]
        지름길 다섯 개를 써야 하는, 가로 256칸의 지그재그 길
    [p-a-spiral-whose-shortcuts-cost-three-breaks-each] 지름길마다 벽 세 개를 부숴야 하는 나선
    [p-a-spiral-with-no-useful-break-on-one-more-row-and-column-than-100] 부술 만한 벽이 없는 101×101 나선
    [p-a-tall-narrow-maze-with-a-fixed-cost-at-the-goal]
        도착점 앞에서 정해진 수의 벽을 부숴야 하는 세로로 긴 미로
    [p-a-thick-maze-of-the-full-height-with-one-useful-break]
        세로가 최대이고 부술 만한 벽이 하나인, 벽이 두꺼운 미로
    [p-a-thick-maze-with-one-wall-across-its-route] 경로를 벽 하나가 가로막는, 벽이 두꺼운 미로
    [p-a-thick-maze-just-over-128-each-way] 가로세로가 128을 조금 넘는, 벽이 두꺼운 미로
    [p-a-thick-maze-whose-shortcuts-cost-two-breaks-each] 지름길마다 벽 두 개를 부숴야 하는 미로
    [p-a-wait-in-the-first-of-two-walls-in-a-row-and-one-before-it]
        이어진 두 벽의 앞에서 한 번, 첫 벽 위에서 한 번 기다림
    [p-all-eleven-layers-are-filled-and-only-the-last-to-arrive-can-break-through-to-the-goal]
        열한 개 층이 모두 차고, 가장 늦게 온 경로만 벽을 부수고 도착함
    [p-an-answer-past-32-767-on-a-map-just-past-a-byte]
        한 변이 1바이트 범위를 조금 넘는 맵에서 답이 32,767을 넘음
    [p-an-answer-past-65-535-after-a-break-on-the-first-move] 첫 이동에서 벽을 부수고, 답이 65,535를 넘음
    [p-an-open-floor-and-no-route-trying-every-path-takes-too-long]
        넓은 빈 공간에 경로는 없음: 모든 경로를 시도하면 시간 초과
    [p-an-open-floor-a-queue-entry-per-shortest-route-is-too-many]
        넓은 빈 공간: 최단 경로마다 큐에 넣으면 감당할 수 없음
    [p-both-states-of-nearly-every-cell-are-reached-and-the-goal-is-not]
        거의 모든 칸을 두 상태로 방문하지만 도착할 수는 없음
    [p-dense-walls-where-routes-that-wait-race-routes-that-do-not]
        기다리는 경로와 기다리지 않는 경로가 겨루는 빽빽한 벽
    [p-eleven-lanes-of-the-full-height-the-answer-passes-10-000]
        세로가 최대인 길 열한 줄: 답이 10,000을 넘음
    [p-eleven-walls-in-a-row-are-one-too-many] 이어진 벽 열한 개는 부수기에 하나가 많음
    [p-every-layer-is-filled-among-random-walls] 무작위 벽 사이에서 모든 층이 가득 참
    [p-every-layer-is-filled-and-there-is-no-route] 모든 층이 가득 차지만 경로는 없음
    [p-every-layer-reaches-the-floor-and-only-the-last-to-arrive-can-break-through-to-the-goal]
        모든 층이 빈 공간에 이르고, 가장 늦게 온 경로만 벽을 부수고 도착함
    [p-every-wall-can-be-stepped-on-from-four-sides] 모든 벽에 네 방향에서 들어갈 수 있음
    [p-fences-that-take-k-1-breaks] K + 1번 부숴야 하는 울타리들
    [p-fences-that-take-exactly-k-breaks] 정확히 K번 부숴야 하는 울타리들
    [p-half-a-million-breaks-shorten-this-snake-so-relaxing-lengths-again-and-again-is-slow]
        부수면 짧아지는 벽이 50만 개여서 거리를 계속 갱신하면 느림
    [p-many-routes-of-nearly-the-same-length-and-a-free-choice-of-break]
        길이가 비슷한 경로가 많고, 부술 벽을 자유롭게 고를 수 있음
    [p-more-breaks-than-any-route-needs] 부술 수 있는 횟수가 필요한 것보다 많음
    [p-narrow-lanes-where-no-lost-step-is-regained] 한 걸음 손해도 만회할 수 없는 좁은 길
    [p-narrow-lanes-with-ten-breaks-to-place-well] 벽 열 개를 잘 골라 부숴야 하는 좁은 길
    [p-no-route-and-the-whole-map-to-search-for-a-program-that-starts-at-the-goal]
        경로가 없고, 도착점에서 출발하는 풀이는 맵 전체를 탐색해야 함
    [p-no-walls-every-border-cell-is-visited-and-marking-on-pop-never-ends]
        벽이 없음: 가장자리를 모두 방문하며, 꺼낼 때 방문 표시를 하면 끝나지 않음
    [p-obstacles-in-series-along-the-columns-after-a-break-on-the-first-move]
        첫 이동에서 벽을 부순 뒤, 열을 따라 이어지는 장애물
    [p-obstacles-in-series-along-the-columns-with-the-break-kept-for-the-goal]
        열을 따라 이어지는 장애물. 벽은 도착점 앞에서 부숴야 함
    [p-obstacles-in-series-between-thick-walls-and-a-free-choice-of-break]
        두꺼운 벽 사이로 이어지는 장애물. 부술 벽은 자유롭게 고를 수 있음
    [p-obstacles-in-series-after-a-break-on-the-first-move-one-lost-step-shows]
        첫 이동에서 벽을 부순 뒤 이어지는 장애물: 한 걸음만 손해 봐도 드러남
    [p-obstacles-in-series-with-the-break-kept-for-the-goal-one-lost-step-shows]
        이어지는 장애물을 지나 도착점 앞에서 벽을 부숨: 한 걸음만 손해 봐도 드러남
    [p-one-break-of-the-two-that-are-allowed] 두 번까지 부술 수 있지만 한 번만 부숨
    [p-one-move-down] 아래로 한 번 이동
    [p-one-move-down-and-no-wall-to-break] 부술 벽 없이 아래로 한 번 이동
    [p-one-move-right] 오른쪽으로 한 번 이동
    [p-one-move-right-and-no-wall-to-break] 부술 벽 없이 오른쪽으로 한 번 이동
    [p-one-useful-break-in-a-thick-maze-just-past-a-signed-byte]
        한 변이 127을 조금 넘고 부술 만한 벽이 하나인, 벽이 두꺼운 미로
    [p-open-floor-and-long-detours-a-depth-first-search-improves-each-cell-many-times]
        빈 공간과 긴 우회로: DFS는 각 칸을 여러 번 갱신함
    [p-over-1-000-states-wait-at-once-and-the-route-depends-on-one]
        큐에 상태가 동시에 1,000개 넘게 있고, 그중 하나에 경로가 달림
    [p-over-10-000-states-wait-at-once-and-only-one-of-them-leads-on]
        큐에 상태가 동시에 10,000개 넘게 있고, 그중 하나만 길이 이어짐
    [p-over-10-000-states-wait-at-once-and-the-route-depends-on-one]
        큐에 상태가 동시에 10,000개 넘게 있고, 그중 하나에 경로가 달림
    [p-over-100-000-states-wait-at-once-on-a-tall-map-and-the-route-depends-on-one]
        세로로 긴 맵에서 큐에 상태가 100,000개 넘게 있고, 그중 하나에 경로가 달림
    [p-over-100-000-states-wait-at-once-on-a-wide-map-and-the-route-depends-on-one]
        가로로 긴 맵에서 큐에 상태가 100,000개 넘게 있고, 그중 하나에 경로가 달림
    [p-over-100-000-states-wait-at-once-and-the-route-depends-on-one]
        큐에 상태가 동시에 100,000개 넘게 있고, 그중 하나에 경로가 달림
    [p-over-140-000-states-wait-at-once-and-only-one-of-them-leads-on]
        큐에 상태가 동시에 140,000개 넘게 있고, 그중 하나만 길이 이어짐
    [p-over-140-000-states-wait-at-once-and-the-route-depends-on-one]
        큐에 상태가 동시에 140,000개 넘게 있고, 그중 하나에 경로가 달림
    [p-random-walls-near-the-density-at-which-routes-vanish] 경로가 사라지기 직전 밀도의 무작위 벽
    [p-random-walls-so-dense-that-every-break-is-needed] 부술 기회를 모두 써야 할 만큼 빽빽한 무작위 벽
    [p-random-walls-that-barely-let-a-route-through] 경로가 겨우 있는 무작위 벽
    [p-random-walls-that-force-k-breaks-and-a-move-up-or-left] K번 부수고 위나 왼쪽으로도 가야 하는 무작위 벽
    [p-random-walls-that-force-a-break-and-a-move-up-or-left] 벽을 부수고 위나 왼쪽으로도 가야 하는 무작위 벽
    [p-random-walls-that-leave-no-route] 경로가 없는 무작위 벽
    [p-random-walls-that-need-all-of-ten-breaks] 열 번을 모두 부숴야 하는 무작위 벽
    [p-random-walls-that-would-yield-to-an-eleventh-break] 열한 번 부숴야 지날 수 있는 무작위 벽
    [p-random-walls-where-the-best-route-by-day-loses-time-at-night]
        낮에는 최선인 경로가 밤 때문에 늦어지는 무작위 벽
    [p-rooms-joined-by-doors-128-columns-wide] 문으로 이어진 방들, 가로 128칸
    [p-rooms-joined-by-doors-32-columns-wide] 문으로 이어진 방들, 가로 32칸
    [p-rooms-joined-by-doors-with-513-rows] 문으로 이어진 방들, 세로 513칸
    [p-shortcuts-at-every-step-at-the-limit-of-a-byte] 한 변이 1바이트의 한계이고, 걸음마다 지름길이 있음
    [p-tempting-breaks-before-the-needed-one-64-columns-wide] 꼭 부숴야 할 벽 앞에 있는 미끼 벽들, 가로 64칸
    [p-tempting-breaks-on-both-sides-of-the-needed-one-65-columns-wide]
        꼭 부숴야 할 벽의 앞뒤에 있는 미끼 벽들, 가로 65칸
    [p-tempting-breaks-512-columns-wide] 부수고 싶어지는 미끼 벽들, 가로 512칸
    [p-tempting-breaks-when-three-must-be-kept-for-the-goal] 미끼 벽이 많지만 세 번은 도착점 앞에서 부숴야 함
    [p-tempting-breaks-with-512-columns] 부수고 싶어지는 미끼 벽들, 가로 512칸
    [p-ten-walls-apart-and-k-is-9] 떨어져 있는 벽 열 개, K는 9
    [p-ten-walls-in-a-column-reach-the-last-layer] 세로로 이어진 벽 열 개를 부숴 마지막 층에 이름
    [p-ten-walls-in-a-row-behind-an-open-floor-unchecked-steps-on-walls-multiply]
        빈 공간 뒤에 이어진 벽 열 개: 벽에서 방문 확인을 안 하면 항목이 폭증함
    [p-ten-walls-in-a-row-reach-the-last-layer] 가로로 이어진 벽 열 개를 부숴 마지막 층에 이름
    [p-ten-walls-each-reached-at-night] 밤마다 만나는 벽 열 개
    [p-ten-walls-each-reached-by-day] 낮마다 만나는 벽 열 개
    [p-the-break-is-a-turn-that-leads-down-and-left] 부순 벽에서 방향을 꺾어 아래와 왼쪽으로 감
    [p-the-break-is-a-turn-that-leads-left-and-up] 부순 벽에서 방향을 꺾어 왼쪽과 위로 감
    [p-the-break-is-a-turn-that-leads-up-and-left] 부순 벽에서 방향을 꺾어 위와 왼쪽으로 감
    [p-the-break-is-a-turn-that-leads-up-and-right] 부순 벽에서 방향을 꺾어 위와 오른쪽으로 감
    [p-the-break-is-a-wall-with-open-cells-on-all-four-sides] 네 방향이 모두 빈칸인 벽을 부숴야 함
    [p-the-break-leads-down-straight-after-a-move-left] 왼쪽으로 간 직후 아래쪽 벽을 부숴야 함
    [p-the-break-leads-left-from-the-last-column-to-the-first] 왼쪽 벽을 부숴 마지막 열에서 첫 열로 가야 함
    [p-the-break-leads-right-straight-after-a-move-up] 위로 간 직후 오른쪽 벽을 부숴야 함
    [p-the-break-leads-up-from-the-bottom-row-to-the-top-one] 위쪽 벽을 부숴 마지막 행에서 첫 행으로 가야 함
    [p-the-first-move-must-be-the-break] 첫 이동에서 벽을 부숴야 함
    [p-the-goal-is-one-diagonal-step-away-which-is-not-a-move]
        도착점이 대각선으로 한 칸 옆이지만 대각선으로는 갈 수 없음
    [p-the-last-of-ten-fences-and-so-the-last-layer-is-reached-far-from-the-start]
        열 번째 울타리, 즉 마지막 층이 시작점에서 멀리 있음
    [p-the-longest-column-with-a-wall-just-before-the-goal] 도착점 바로 앞에 벽이 있는 가장 긴 한 열
    [p-the-longest-column-with-no-wall-the-answer-is-n-m] 벽이 없는 가장 긴 한 열: 답은 N×M
    [p-the-longest-column-with-ten-walls-in-pairs] 벽 열 개가 둘씩 붙어 있는 가장 긴 한 열
    [p-the-longest-route-we-can-build-665-335-cells-after-a-break-on-the-first-move]
        첫 이동에서 벽을 부순 뒤 이어지는, 만들 수 있었던 가장 긴 경로(665,335칸)
    [p-the-longest-route-we-can-build-after-ten-breaks-at-the-start]
        처음에 벽 열 개를 부순 뒤 이어지는, 만들 수 있었던 가장 긴 경로
    [p-the-longest-row-with-a-wall-at-each-end] 양 끝에 벽이 있는 가장 긴 한 행
    [p-the-longest-row-with-one-wall-too-many] 벽이 하나 더 많아 지날 수 없는 가장 긴 한 행
    [p-the-longest-row-with-one-wall-the-answer-is-n-m] 벽이 하나 있는 가장 긴 한 행: 답은 N×M
    [p-the-longest-row-with-ten-walls] 벽이 열 개 있는 가장 긴 한 행
    [p-the-only-cell-between-the-start-and-the-goal-is-a-wall] 시작점과 도착점 사이의 유일한 칸이 벽
    [p-the-only-useful-break-is-a-move-left] 왼쪽으로 가면서 벽을 부숴야만 함
    [p-the-only-useful-break-is-a-move-up] 위로 가면서 벽을 부숴야만 함
    [p-the-only-useful-break-is-halfway-through-a-thick-maze] 부술 만한 벽이 두꺼운 미로의 한가운데에만 있음
    [p-the-only-useful-break-is-the-first-move-of-a-long-spiral] 부술 만한 벽이 긴 나선의 첫 이동에만 있음
    [p-the-only-useful-break-is-the-last-wall-of-a-long-snake] 부술 만한 벽이 긴 지그재그 길의 마지막 벽뿐
    [p-the-only-wall-is-not-worth-breaking] 하나뿐인 벽을 부술 필요가 없음
    [p-the-start-is-the-goal] 시작점이 곧 도착점
    [p-the-start-is-the-goal-with-ten-breaks-to-spare] 시작점이 곧 도착점이고, 부술 기회 열 번이 남음
    [p-the-statement-s-first-example] 예제 입력 1
    [p-the-statement-s-second-example] 예제 입력 2
    [p-the-statement-s-third-example] 예제 입력 3
    [p-the-statement-s-fourth-example] 예제 입력 4
    [p-the-wall-is-reached-at-night-going-down] 아래로 가다가 밤에 벽을 만남
    [p-the-widest-queue-for-a-search-that-starts-at-the-goal] 도착점에서 출발하는 탐색의 큐가 가장 커지는 맵
    [p-there-is-no-wall-to-break] 부술 벽이 없음
    [p-thick-fences-with-a-wait-inside-each] 안에서 한 번씩 기다려야 하는 두꺼운 울타리들
    [p-thick-walled-rooms-at-the-limit-of-a-signed-byte] 한 변이 부호 있는 1바이트의 한계인, 벽이 두꺼운 방들
    [p-thousands-of-walls-and-no-route-one-search-for-each-takes-too-long]
        벽이 수천 개이고 경로는 없음: 벽마다 탐색하면 시간 초과
    [p-three-lanes-of-the-full-width-the-answer-passes-3-000] 가로가 최대인 길 세 줄: 답이 3,000을 넘음
    [p-twelve-shortcuts-and-breaks-for-only-some-of-them] 지름길이 열두 개지만 일부만 부술 수 있음
    [p-two-columns-with-five-fences-among-random-walls] 무작위 벽 사이에 울타리 다섯 개가 있는 두 열
    [p-two-full-columns-with-a-route-that-weaves-left-and-right] 좌우로 오가며 내려가는, 가장 긴 두 열
    [p-two-full-rows-with-a-route-that-weaves-up-and-down] 위아래로 오가며 나아가는, 가장 긴 두 행
    [p-two-thirds-of-the-map-must-be-walked-with-the-break-in-hand]
        벽을 부수지 않은 채 맵의 3분의 2를 지나야 함
    [p-two-walls-apart-are-one-too-many] 떨어져 있는 벽 두 개는 부수기에 하나가 많음
    [p-two-walls-in-a-row-and-k-is-1] 이어진 벽 두 개, K는 1
    [p-two-walls-in-a-row-and-k-is-2] 이어진 벽 두 개, K는 2
    [p-two-walls-together-are-one-too-many] 붙어 있는 벽 두 개는 부수기에 하나가 많음
   *[other] { $text }
}
searched-purpose = { $fault } 실수를 겨냥해 고른 케이스. 알려진 실수 { $count }가지를 걸러 냄
