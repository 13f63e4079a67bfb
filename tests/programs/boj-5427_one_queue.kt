import java.io.BufferedReader
import java.io.InputStreamReader

val dx = intArrayOf(1, -1, 0, 0)
val dy = intArrayOf(0, 0, 1, -1)

fun escape(w: Int, h: Int, map: Array<CharArray>): String {
    val q = IntArray(w * h)
    val time = IntArray(w * h)
    var head = 0
    var tail = 0
    var start = 0
    for (i in 0 until h) {
        for (j in 0 until w) {
            if (map[i][j] == '*') {
                q[tail++] = i * w + j
            } else if (map[i][j] == '@') {
                start = i * w + j
            }
        }
    }
    q[tail++] = start
    while (head < tail) {
        val p = q[head++]
        val who = map[p / w][p % w]
        for (d in 0..3) {
            val x = p / w + dx[d]
            val y = p % w + dy[d]
            if (x < 0 || y < 0 || x >= h || y >= w) {
                if (who == '@') return (time[p] + 1).toString()
            } else if (map[x][y] == '.') {
                map[x][y] = who
                time[x * w + y] = time[p] + 1
                q[tail++] = x * w + y
            }
        }
    }
    return "IMPOSSIBLE"
}

fun main() {
    val br = BufferedReader(InputStreamReader(System.`in`))
    repeat(br.readLine().trim().toInt()) {
        val (w, h) = br.readLine().trim().split(" ").map { s -> s.toInt() }
        println(escape(w, h, Array(h) { _ -> br.readLine().toCharArray() }))
    }
}
