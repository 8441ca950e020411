// A search as contestants write it, five times over. Any change needs new standard times.
package main

import "fmt"

type state struct{ r, c, spent int }

var cost [1000][1000]int
var distance [1000][1000][2]int

func main() {
	var n int
	fmt.Scan(&n)
	for r := 0; r < n; r++ {
		for c := 0; c < n; c++ {
			if (r*7+c*3)%11 == 5 {
				cost[r][c] = 1
			}
		}
	}
	for round := 0; round < 5; round++ {
		distance = [1000][1000][2]int{}
		distance[0][0][0] = 1
		for queue := []state{{}}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				r, c := at.r+step[0], at.c+step[1]
				if r < 0 || r >= n || c < 0 || c >= n {
					continue
				}
				if spent := at.spent + cost[r][c]; spent < 2 && distance[r][c][spent] == 0 {
					distance[r][c][spent] = distance[at.r][at.c][at.spent] + 1
					queue = append(queue, state{r, c, spent})
				}
			}
		}
	}
	fmt.Println(distance[n-1][n-1][0])
}
