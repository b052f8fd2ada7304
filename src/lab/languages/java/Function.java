package judgedriver;

import java.io.BufferedReader;
import java.io.Writer;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Calls `solution` with the arguments, which are JSON, one a line, and writes its result so. */
final class Function {
    private final String line;
    private int at;

    private Function(String line) {
        this.line = line + "\n";
    }

    /** The `solution` whose parameters are arrays of these depths, if there is one. */
    static Method find(Classes classes, String[] depths) throws ClassNotFoundException {
        List<Method> fitting = new ArrayList<>();
        for (Method method : classes.methods("solution")) {
            Type[] types = method.getGenericParameterTypes();
            boolean fits = types.length == depths.length && method.getReturnType() != void.class;
            for (int index = 0; fits && index < types.length; index++) {
                fits = depths[index].equals("-1") || depths[index].equals("" + depth(types[index]));
            }
            if (fits) {
                fitting.add(method);
            }
        }
        return classes.choose(fitting, "Solution");
    }

    private static int depth(Type type) {
        return element(type) == null ? 0 : 1 + depth(element(type));
    }

    /** Of an array or a list; null of anything else. */
    private static Type element(Type type) {
        if (type instanceof ParameterizedType) {
            return ((ParameterizedType) type).getActualTypeArguments()[0];
        }
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    static void play(Method solution, BufferedReader lines, Writer answers) throws Exception {
        Type[] types = solution.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            try {
                arguments[index] = new Function(lines.readLine()).read(types[index]);
            } catch (IllegalArgumentException error) {
                throw Classes.refuse("argument " + (index + 1) + " does not fit " + types[index].getTypeName());
            }
        }
        StringBuilder text = new StringBuilder();
        write(solution.invoke(Classes.receiver(solution), arguments), text);
        answers.append(text).append('\n');
    }

    private Object read(Type type) {
        char first = line.charAt(at++);
        if (first == '[' && element(type) != null) {
            List<Object> items = new ArrayList<>();
            while (line.charAt(at) != ']') {
                at += items.isEmpty() ? 0 : 1;
                items.add(read(element(type)));
            }
            at++;
            if (!(type instanceof Class)) {
                return items;
            }
            Object array = Array.newInstance((Class<?>) element(type), items.size());
            for (int index = 0; index < items.size(); index++) {
                // Array.set is a native call, which costs more than reading the number.
                if (array instanceof int[]) {
                    ((int[]) array)[index] = (Integer) items.get(index);
                } else {
                    Array.set(array, index, items.get(index));
                }
            }
            return array;
        } else if (first == '"' && (type == String.class || type == char.class || type == Character.class)) {
            String text = text();
            if (type != String.class && text.length() != 1) {
                throw new IllegalArgumentException();
            }
            return type == String.class ? text : (Object) text.charAt(0);
        }
        int start = at - 1;
        while (",]\n".indexOf(line.charAt(at)) < 0) {
            at++;
        }
        String word = line.substring(start, at);
        if (type == int.class || type == Integer.class) {
            return Integer.valueOf(word);
        } else if (type == long.class || type == Long.class) {
            return Long.valueOf(word);
        } else if (type == double.class || type == Double.class) {
            return Double.valueOf(word);
        } else if (type == float.class || type == Float.class) {
            return Float.valueOf(word);
        } else if ((type == boolean.class || type == Boolean.class) && (first == 't' || first == 'f')) {
            return first == 't';
        }
        throw new IllegalArgumentException();
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (char next = line.charAt(at++); next != '"'; next = line.charAt(at++)) {
            if (next == '\\' && line.charAt(at) == 'u') {
                at += 5;
                text.append((char) Integer.parseInt(line.substring(at - 4, at), 16));
            } else {
                text.append(next == '\\' ? line.charAt(at++) : next);
            }
        }
        return text.toString();
    }

    private static void write(Object value, StringBuilder text) {
        if (value instanceof Collection) {
            write(((Collection<?>) value).toArray(), text);
        } else if (value != null && value.getClass().isArray()) {
            text.append('[');
            for (int index = 0; index < Array.getLength(value); index++) {
                write(Array.get(value, index), text.append(index == 0 ? "" : ","));
            }
            text.append(']');
        } else if (value instanceof String || value instanceof Character) {
            text.append('"');
            for (char next : value.toString().toCharArray()) {
                boolean isPlain = next >= ' ' && next != '"' && next != '\\';
                text.append(isPlain ? String.valueOf(next) : String.format("\\u%04x", (int) next));
            }
            text.append('"');
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else {
            text.append('<').append(value.getClass().getSimpleName()).append("> ").append(value);
        }
    }
}
