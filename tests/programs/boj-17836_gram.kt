import java.util.LinkedList

data class Node(val x: Int, val y: Int, val time: Int, val sword: Boolean)

fun main() {
    val (n, m, t) = readLine()!!.trim().split(" ").map { it.toInt() }
    val map = Array(n) { readLine()!!.trim().split(" ").map { s -> s.toInt() } }
    val visited = Array(n) { BooleanArray(m) }
    val dx = intArrayOf(1, 0, -1, 0)
    val dy = intArrayOf(0, 1, 0, -1)
    val q = LinkedList<Node>()
    q.add(Node(0, 0, 0, false))
    visited[0][0] = true
    while (q.isNotEmpty()) {
        val c = q.poll()
        if (c.time > t) break
        if (c.x == n - 1 && c.y == m - 1) {
            println(c.time)
            return
        }
        for (d in 0..3) {
            val x = c.x + dx[d]
            val y = c.y + dy[d]
            if (x !in 0 until n || y !in 0 until m || visited[x][y]) continue
            if (map[x][y] == 1 && !c.sword) continue
            visited[x][y] = true
            q.add(Node(x, y, c.time + 1, c.sword || map[x][y] == 2))
        }
    }
    println("Fail")
}
