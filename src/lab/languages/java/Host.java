package judgedriver;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/** Runs a user's Java file. It follows the protocol in languages/mod.rs. */
public final class Host {
    private static final byte[] END_OF_ROUND = "\0end of round\0".getBytes();

    private enum Form { PROGRAM, FUNCTION, USER_CODE }

    private Host() { }

    public static void main(String[] arguments) throws Exception {
        String[] wanted = System.getenv("JUDGE_FORM").split(" ");
        String mode = System.getenv().getOrDefault("JUDGE_MODE", "");
        Classes classes = new Classes();
        Form form = Form.PROGRAM;
        Method entry = null;
        if (wanted[0].equals("function")) {
            form = Form.FUNCTION;
            entry = Function.find(classes, Arrays.copyOfRange(wanted, 1, wanted.length));
        } else if (wanted[0].equals("user-code")) {
            form = Form.USER_CODE;
            entry = Parking.find(classes);
        }
        if (entry == null) {
            form = Form.PROGRAM;
            entry = findMain(classes);
        }
        if (mode.equals("probe")) {
            new PrintStream("/dev/fd/3").append(form == Form.PROGRAM ? "program\n" : "called\n").close();
            return;
        }
        if (System.getenv("JUDGE_INTERACTIVE") != null) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> tellWhere(classes)));
        }
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> report(error, classes));
        OutputStream answers = form == Form.PROGRAM
            ? new FileOutputStream(FileDescriptor.out) : new FileOutputStream("/dev/fd/3");
        try {
            if (!mode.equals("rounds")) {
                play(form, entry, arguments, answers);
            } else {
                serve(form, entry, classes, answers);
            }
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            report(error.getCause(), classes);
        }
        if (form != Form.PROGRAM) {
            System.exit(0);
        }
    }

    /** Since Java 25, a `main` may lack its parameter. */
    private static Method findMain(Classes classes) throws ClassNotFoundException {
        List<Method> mains = classes.methods("main", String[].class);
        if (mains.isEmpty()) {
            mains = classes.methods("main");
            mains.removeIf(main -> main.getParameterCount() > 0);
        }
        if (mains.isEmpty()) {
            throw Classes.refuse("undefined symbol: main");
        }
        return classes.choose(mains, "Main", "Solution");
    }

    private static void play(Form form, Method entry, String[] arguments, OutputStream answers) throws Exception {
        if (form == Form.PROGRAM) {
            entry.invoke(Classes.receiver(entry), Arrays.copyOf(new Object[] {arguments}, entry.getParameterCount()));
            return;
        }
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"), 1 << 16);
        Writer writer = new BufferedWriter(new OutputStreamWriter(answers, "UTF-8"), 1 << 16);
        if (form == Form.FUNCTION) {
            Function.play(entry, lines, writer);
        } else {
            Parking.play(entry.getDeclaringClass(), lines, writer);
        }
        writer.flush();
    }

    /** Plays a round for each line on stdin, each with classes that are loaded anew. */
    private static void serve(Form form, Method entry, Classes classes, OutputStream answers) throws Exception {
        BufferedReader control = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = control.readLine(); line != null; line = control.readLine()) {
            String[] words = line.split("\t");
            PrintStream prints = new PrintStream(new FileOutputStream(FileDescriptor.out), false) {
                @Override
                public void close() {
                    flush();
                }
            };
            try (InputStream input = new BufferedInputStream(new FileInputStream(words[0]))) {
                System.setIn(input);
                System.setOut(prints);
                play(form, classes.reload(entry), Arrays.copyOfRange(words, 1, words.length), answers);
                Thread[] threads = new Thread[Thread.activeCount()];
                for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
                    if (thread != Thread.currentThread() && !thread.isDaemon()) {
                        thread.join();
                    }
                }
            } catch (InvocationTargetException crash) {
                answers.write("\0failed".getBytes());
            }
            answers.write(END_OF_ROUND);
        }
    }

    /** After Ctrl-C, prints the user's frames. A thread that has called exit was not interrupted. */
    private static void tellWhere(Classes classes) {
        StringBuilder trace = new StringBuilder();
        for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : frames) {
                if (frame.toString().contains("java.lang.Runtime.exit")) {
                    return;
                } else if (classes.has(frame.getClassName())) {
                    trace.append(trace.length() == 0 ? "\nit was at " : "\tcalled from ").append(frame).append('\n');
                }
            }
        }
        System.err.print(trace);
    }

    /** Prints a stack trace of the user's own frames. */
    private static void report(Throwable error, Classes classes) {
        System.out.flush();
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            System.err.println((cause == error ? "" : "Caused by: ") + cause);
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (classes.has(frame.getClassName())) {
                    System.err.println("\tat " + frame);
                }
            }
        }
        System.err.print(error instanceof AssertionError ? "" : "\0crashed\n");
        System.exit(1);
    }
}
