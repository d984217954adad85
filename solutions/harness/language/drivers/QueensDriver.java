import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Calls the solution on each n from stdin, and writes each answer as a line of JSON to the file
 * named by the argument. That leaves stdout to the solution's debug prints.
 */
final class QueensDriver {
    private QueensDriver() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        List<Integer> sizes = new ArrayList<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            sizes.add(Integer.parseInt(line));
        }
        try (PrintWriter answers = new PrintWriter(arguments[0], "UTF-8")) {
            for (int n : sizes) {
                QUEENS_ANSWER answer = QUEENS_CALL;
                answers.println(json(answer));
                answers.flush();
            }
        }
    }

    private static String json(Object value) {
        if (value instanceof List) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (Object item : (List<?>) value) {
                items.add(json(item));
            }
            return items.toString();
        }
        String text = String.valueOf(value).replace("\\", "\\\\").replace("\n", "\\n");
        return value instanceof String ? '"' + text.replace("\"", "\\\"") + '"' : text;
    }
}
