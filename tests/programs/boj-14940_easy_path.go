package main

import (
	"bufio"
	"os"
	"strconv"
)

var sc = bufio.NewScanner(os.Stdin)
var board, dist [1000][1000]int

func nextInt() int {
	sc.Scan()
	v, _ := strconv.Atoi(sc.Text())
	return v
}

func main() {
	sc.Split(bufio.ScanWords)
	w := bufio.NewWriter(os.Stdout)
	defer w.Flush()
	n := nextInt()
	m := nextInt()
	var q [][2]int
	for i := 0; i < n; i++ {
		for j := 0; j < m; j++ {
			board[i][j] = nextInt()
			if board[i][j] == 2 {
				q = append(q, [2]int{i, j})
			}
		}
	}
	dx := []int{1, -1, 0, 0}
	dy := []int{0, 0, 1, -1}
	for len(q) > 0 {
		p := q[0]
		q = q[1:]
		for d := 0; d < 4; d++ {
			x, y := p[0]+dx[d], p[1]+dy[d]
			if x < 0 || y < 0 || x >= n || y >= m || board[x][y] != 1 || dist[x][y] != 0 {
				continue
			}
			dist[x][y] = dist[p[0]][p[1]] + 1
			q = append(q, [2]int{x, y})
		}
	}
	for i := 0; i < n; i++ {
		for j := 0; j < m; j++ {
			w.WriteString(strconv.Itoa(dist[i][j]))
			w.WriteByte(' ')
		}
		w.WriteByte('\n')
	}
}
