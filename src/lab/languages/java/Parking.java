package judgedriver;

import java.io.BufferedReader;
import java.io.Writer;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Makes parking's calls, one a line, and writes a line for each result. */
final class Parking {
    private Parking() { }

    /** The `enter` of the class that has the four functions, if there is one. */
    static Method find(Classes classes) throws ClassNotFoundException {
        List<Method> fitting = new ArrayList<>();
        for (Method enter : classes.methods("enter", int.class, String.class)) {
            try {
                Class<?> owner = enter.getDeclaringClass();
                method(owner, "init", int.class, int.class, int.class);
                method(owner, "pullout", int.class, String.class);
                field(method(owner, "search", int.class, String.class), "carlist");
                field(enter, "locname");
                fitting.add(enter);
            } catch (NoSuchMethodException | NoSuchFieldException other) {
                continue;
            }
        }
        return classes.choose(fitting, "UserSolution");
    }

    private static Method method(Class<?> owner, String name, Class<?>... types) throws NoSuchMethodException {
        Method method = owner.getDeclaredMethod(name, types);
        method.setAccessible(true);
        return method;
    }

    private static Field field(Method returning, String name) throws NoSuchFieldException {
        Field field = returning.getReturnType().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    static void play(Class<?> owner, BufferedReader lines, Writer answers) throws Exception {
        Method init = method(owner, "init", int.class, int.class, int.class);
        Method enter = method(owner, "enter", int.class, String.class);
        Method pullout = method(owner, "pullout", int.class, String.class);
        Method search = method(owner, "search", int.class, String.class);
        Field success = field(enter, "success");
        Field locname = field(enter, "locname");
        Field cnt = field(search, "cnt");
        Field carlist = field(search, "carlist");
        Object user = Classes.receiver(enter);
        boolean isTraced = "trace".equals(System.getenv("JUDGE_MODE"));
        double[] spent = new double[4];
        long last = System.nanoTime();
        long due = last;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            int blank = line.indexOf(' ', 4);
            int first = Integer.parseInt(line.substring(4, blank));
            String rest = line.substring(blank + 1);
            if (line.charAt(0) == '1') {
                String[] words = rest.split(" ");
                init.invoke(user, first, Integer.valueOf(words[0]), Integer.valueOf(words[1]));
            } else if (line.charAt(0) == '2') {
                Object result = enter.invoke(user, first, rest);
                String parked = result == null ? "<null>" : String.valueOf(success.get(result));
                answers.write(parked.equals("1") ? "1 " + locname.get(result) : parked);
            } else if (line.charAt(0) == '3') {
                answers.write(String.valueOf(pullout.invoke(user, first, rest)));
            } else {
                Object result = search.invoke(user, first, rest);
                answers.write(result == null ? "<null>" : String.valueOf(cnt.get(result)));
                String[] plates = result == null ? null : (String[]) carlist.get(result);
                for (int index = 0; plates != null && index < Math.min(cnt.getInt(result), plates.length); index++) {
                    answers.append(' ').append(plates[index]);
                }
            }
            answers.write('\n');
            long now = System.nanoTime();
            spent[line.charAt(0) - '1'] += (now - last) / 1e9;
            last = now;
            if (isTraced || now > due) {
                answers.flush();
            }
            if (now > due) {
                due = now + 100_000_000;
                System.err.print("\0spent " + spent[0] + " " + spent[1] + " " + spent[2] + " " + spent[3] + "\n");
            }
        }
    }
}
