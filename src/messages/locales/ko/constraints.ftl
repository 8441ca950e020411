constraints-case-smallest = 제한이 허용하는 가장 작은 입력
constraints-case-small-extremes = 모든 값이 최솟값이나 최댓값인 작은 입력
constraints-case-small = 작은 무작위 입력
constraints-case-medium = 크기가 { $size } 이하인 무작위 입력
constraints-case-large = 큰 입력
constraints-case-random = 큰 입력, 무작위 값
constraints-case-maximum = 큰 입력, 모든 값이 최댓값
constraints-case-minimum = 큰 입력, 모든 값이 최솟값
constraints-case-equal = 큰 입력, 모든 값이 같음
constraints-case-two-values = 큰 입력, 값은 두 가지뿐
constraints-case-ascending = 큰 입력, 값은 오름차순
constraints-case-descending = 큰 입력, 값은 내림차순
constraints-case-periodic = 큰 입력, 짧은 패턴이 반복됨
constraints-case-skewed = 큰 입력, 한 값이 유난히 많음
constraints-case-extremes = 큰 입력, 모든 값이 경곗값이거나 그 바로 옆
constraints-case-tiny-values = 큰 입력, 아주 작은 값
constraints-case-half = 첫 번째 크기는 최대, 다른 수는 최댓값의 절반
constraints-case-high-numbers = 큰 무작위 수열, 다른 수는 최댓값
constraints-case-sparse = 큰 입력, 다른 값은 조금씩만 있고 나머지는 모두 빈칸
constraints-case-sealed = 큰 지도, 마지막 열을 가로막는 벽 말고는 모두 빈칸
constraints-case-alternating = 큰 입력, 마지막 값 직전까지 두 값이 번갈아 나옴
constraints-case-organ-pipe = 큰 입력, 값이 가운데까지 커지다가 작아짐
constraints-case-winding = 큰 입력, 값이나 칸이 한 줄기로 길게 이어짐
constraints-case-funnel = 가장 큰 그래프, 한 정점으로 점점 가벼운 간선이 들어오고 나머지 간선은 그 정점에서 나감
constraints-case-doubling = 값이 차례로 두 배가 되는 가장 큰 입력
constraints-case-plateau = 깊이 중첩된 곳에 괄호 쌍이 나란히 많이 놓인 가장 긴 문자열
constraints-case-nested = 가장 긴 첫 문자열 안에 뒤의 짧은 문자열이 겹겹이 들어 있음
constraints-case-enlarged = 문제의 생성기로 만들되 검증기가 허용하는 만큼 크기를 키운 입력
constraints-case-recalled = 큰 입력, 뒤의 값을 앞에 나온 값 중에서 고름
constraints-case-long-ranges = 큰 입력, 각 구간의 양 끝이 멀리 떨어져 있음
constraints-case-path = 일자로 이어진 가장 큰 그래프
constraints-case-star = 한 정점이 나머지 모두와 이어진 가장 큰 그래프
constraints-case-dense = 가능한 한 적은 정점 사이에 간선이 최대로 많음
constraints-case-many-small = 작은 테스트나 항목이 최대 개수만큼 있음
constraints-case-many-large = 최대 크기의 테스트가 여러 개
constraints-case-tall = 첫 번째 크기가 최대, 나머지는 그때 허용되는 최대
constraints-case-wide = 뒤의 크기들이 최대, 첫 번째는 그때 허용되는 최대
constraints-case-only = 큰 입력, 처음 4분의 3은 쿼리의 종류가 모두 { $kind }

# Learned and guessed constraints.

constraints-guessed = 예제에 나온 범위만으로 추측한 것입니다. 문제의 제한으로 고친 뒤 --constraints 옵션에 주세요.
bound-is-a-guess = 프로그램이 입력({ $size })에서 실패했지만, { $name }의 상한이 추측한 값이므로 판정하지 않습니다
too-many-large-tests = 프로그램이 입력({ $size })에서 제한을 넘었습니다. 밸리데이터는 큰 테스트 케이스가 이렇게 많은
    입력도 허용하지만 실제 채점 데이터에는 드물어서 판정하지 않습니다
