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
