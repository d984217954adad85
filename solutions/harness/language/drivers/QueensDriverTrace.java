import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Starts a class so that a crash names the user's file, where javac needed another name for it. The
 * arguments are that other name, the class, and the class's own.
 */
final class QueensDriverTrace {
    private QueensDriverTrace() {}

    public static void main(String[] arguments) throws Throwable {
        Thread.setDefaultUncaughtExceptionHandler((thread, crash) -> {
            for (Throwable cause = crash; cause != null; cause = cause.getCause()) {
                cause.setStackTrace(usersFrames(cause, arguments[0]));
            }
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            crash.printStackTrace();
        });
        Method main = Class.forName(arguments[1]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) Arrays.copyOfRange(arguments, 2, arguments.length));
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    private static StackTraceElement[] usersFrames(Throwable crash, String copy) {
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : crash.getStackTrace()) {
            String owner = frame.getClassName();
            if (copy.equals(frame.getFileName())) {
                String file = System.getenv("QUEENS_FILE");
                frames.add(new StackTraceElement(owner, frame.getMethodName(), file, frame.getLineNumber()));
            } else if (!owner.startsWith("QueensDriver") && !owner.contains(".reflect.")) {
                frames.add(frame);
            }
        }
        return frames.toArray(new StackTraceElement[0]);
    }
}
