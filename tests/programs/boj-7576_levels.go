package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

type point struct{ x, y int }

func main() {
	sc := bufio.NewScanner(os.Stdin)
	sc.Split(bufio.ScanWords)
	next := func() int {
		sc.Scan()
		v, _ := strconv.Atoi(sc.Text())
		return v
	}
	m := next()
	n := next()
	box := make([][]int, n)
	var cur []point
	left := 0
	for i := range box {
		box[i] = make([]int, m)
		for j := range box[i] {
			box[i][j] = next()
			if box[i][j] == 1 {
				cur = append(cur, point{i, j})
			} else if box[i][j] == 0 {
				left++
			}
		}
	}
	dirs := []point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	days := 0
	for left > 0 && len(cur) > 0 {
		var nxt []point
		for _, p := range cur {
			for _, d := range dirs {
				x, y := p.x+d.x, p.y+d.y
				if x >= 0 && y >= 0 && x < n && y < m && box[x][y] == 0 {
					box[x][y] = 1
					left--
					nxt = append(nxt, point{x, y})
				}
			}
		}
		cur = nxt
		days++
	}
	if left > 0 {
		days = -1
	}
	fmt.Println(days)
}
