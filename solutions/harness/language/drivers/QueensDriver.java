import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Calls the solution on each n from stdin, and writes three lines for each to the file named by
 * the argument: the call's wall and CPU time in nanoseconds, the answer as JSON, and the same two
 * times for writing that answer. That leaves stdout to the solution's debug prints. A race may ask
 * for a warm-up, whose line comes first: see judge/warm_up.rs.
 */
final class QueensDriver {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static long threadsAtStart;
    private static long cpuAtStart;
    private static long wallAtStart;
    /** Without it, the compiler could leave a search out of the warm-up. */
    private static volatile Object lastAnswer;

    private QueensDriver() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        List<Integer> sizes = new ArrayList<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            sizes.add(Integer.parseInt(line));
        }
        try (PrintWriter answers = new PrintWriter(arguments[0], "UTF-8")) {
            String warmUp = System.getenv("QUEENS_WARM_UP");
            if (warmUp != null) {
                warmUp(warmUp.split(" "), answers);
            }
            for (int n : sizes) {
                startClocks();
                QUEENS_ANSWER answer = QUEENS_CALL;
                stopClocks(answers);
                startClocks();
                answers.println(json(answer));
                stopClocks(answers);
                answers.flush();
            }
        }
    }

    private static void warmUp(String[] plan, PrintWriter answers) {
        int n = Integer.parseInt(plan[0]);
        long enoughCpu = Long.parseLong(plan[1]);
        long enoughWall = Long.parseLong(plan[2]);
        // This clock counts the compiler's threads too.
        OperatingSystemMXBean process = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long processAtStart = process.getProcessCpuTime();
        startClocks();
        long fastest = Long.MAX_VALUE;
        boolean isEnough = false;
        for (int calls = 0; calls < 2 || !isEnough; calls++) {
            long start = System.nanoTime();
            lastAnswer = QUEENS_CALL;
            long end = System.nanoTime();
            fastest = Math.min(fastest, end - start);
            isEnough = THREADS.getCurrentThreadCpuTime() - cpuAtStart >= enoughCpu || end - wallAtStart >= enoughWall;
        }
        // Or the timed call would pay for the garbage of the warm-up.
        lastAnswer = null;
        System.gc();
        answers.print(System.nanoTime() - wallAtStart);
        answers.print(' ');
        answers.print(process.getProcessCpuTime() - processAtStart);
        answers.print(' ');
        answers.println(fastest);
    }

    private static void startClocks() {
        threadsAtStart = THREADS.getTotalStartedThreadCount();
        cpuAtStart = THREADS.getCurrentThreadCpuTime();
        wallAtStart = System.nanoTime();
    }

    private static void stopClocks(PrintWriter answers) {
        long wall = System.nanoTime() - wallAtStart;
        long cpu = THREADS.getCurrentThreadCpuTime() - cpuAtStart;
        // Only this thread has a precise clock. -1 says that the CPU time is unknown.
        boolean wasAlone = THREADS.getTotalStartedThreadCount() == threadsAtStart;
        answers.print(wall);
        answers.print(' ');
        answers.println(wasAlone ? cpu : -1);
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
