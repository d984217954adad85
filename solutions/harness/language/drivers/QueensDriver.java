import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.StringJoiner;

/**
 * Calls the submitted method on the n from stdin, and writes its answer as JSON to the file named
 * by the argument. That leaves stdout to the solution's debug prints.
 */
final class QueensDriver {
    private QueensDriver() {}

    public static void main(String[] arguments) throws IOException {
        String input = new BufferedReader(new InputStreamReader(System.in)).readLine();
        int n = Integer.parseInt(input.trim());
        QUEENS_ANSWER answer = QUEENS_CALL;
        Files.write(Paths.get(arguments[0]), json(answer).getBytes(StandardCharsets.UTF_8));
    }

    private static String json(Object value) {
        if (value instanceof List) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (Object item : (List<?>) value) {
                items.add(json(item));
            }
            return items.toString();
        }
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }
}
