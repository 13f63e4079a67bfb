import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls a solution's method as its judge does. Arguments: its class and the method's name. */
public class MazebreakCall {
    public static void main(String[] names) throws Throwable {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        List<Object> arguments = new ArrayList<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            arguments.add(parse(line));
        }
        Class<?>[] types = new Class<?>[arguments.size()];
        for (int i = 0; i < types.length; i++) {
            types[i] = arguments.get(i) instanceof Integer ? int.class : arguments.get(i).getClass();
        }
        // The site judges what is returned, whatever is printed.
        PrintStream output = System.out;
        System.setOut(System.err);
        Class<?> solution = Class.forName(names[0]);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        Method method = solution.getDeclaredMethod(names[1], types);
        constructor.setAccessible(true);
        method.setAccessible(true);
        try {
            Object answer = method.invoke(constructor.newInstance(), arguments.toArray());
            output.println(answer instanceof int[][] ? Arrays.deepToString((int[][]) answer).replace(" ", "") : answer);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** Compact JSON: a number, an array of strings, or an array of arrays of digits. */
    private static Object parse(String json) {
        if (!json.startsWith("[")) {
            return Integer.valueOf(json);
        }
        String inside = json.substring(2, json.length() - 2);
        if (json.charAt(1) == '"') {
            return inside.replace("\"", "").split(",");
        }
        String[] rows = inside.replace(",", "").replace("[", "").split("]");
        int[][] grid = new int[rows.length][rows[0].length()];
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[row].length; col++) {
                grid[row][col] = rows[row].charAt(col) - '0';
            }
        }
        return grid;
    }
}
