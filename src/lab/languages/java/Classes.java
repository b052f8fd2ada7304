package judgedriver;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The user's classes, whatever their package, names and nesting. A loader has its own statics. */
final class Classes extends ClassLoader {
    private final Map<String, byte[]> compiled;

    Classes() throws IOException {
        this(new TreeMap<String, byte[]>());
        collect(new File(System.getenv("JUDGE_FILE")), "");
    }

    private Classes(Map<String, byte[]> compiled) {
        super(getSystemClassLoader().getParent());
        this.compiled = compiled;
    }

    private void collect(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                collect(file, name + ".");
            } else if (name.endsWith(".class")) {
                compiled.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
            }
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = compiled.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    boolean has(String name) {
        return compiled.containsKey(name);
    }

    /** The methods with a body of this name and, if any are given, these parameters. */
    List<Method> methods(String name, Class<?>... parameters) throws ClassNotFoundException {
        List<Method> found = new ArrayList<>();
        for (String owner : compiled.keySet()) {
            for (Method method : loadClass(owner).getDeclaredMethods()) {
                boolean fits = parameters.length == 0 || Arrays.equals(method.getParameterTypes(), parameters);
                boolean isReal = !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers());
                if (method.getName().equals(name) && fits && isReal) {
                    method.setAccessible(true);
                    found.add(method);
                }
            }
        }
        return found;
    }

    /** The only method, or the only one in the first preferred class that has any; null of none. */
    Method choose(List<Method> methods, String... preferred) {
        for (String name : preferred) {
            List<Method> within = new ArrayList<>();
            for (Method method : methods) {
                if (method.getDeclaringClass().getSimpleName().equals(name)) {
                    within.add(method);
                }
            }
            if (within.size() == 1) {
                return within.get(0);
            }
        }
        if (methods.size() > 1) {
            throw refuse("several methods fit; keep one, or put it in a class " + preferred[0] + ": " + methods);
        }
        return methods.isEmpty() ? null : methods.get(0);
    }

    static Error refuse(String reason) {
        System.err.println(reason);
        System.exit(1);
        return new AssertionError();
    }

    /** The same method, of classes that have not run yet. */
    Method reload(Method method) throws ReflectiveOperationException {
        Class<?> owner = new Classes(compiled).loadClass(method.getDeclaringClass().getName());
        Method fresh = owner.getDeclaredMethod(method.getName(), method.getParameterTypes());
        fresh.setAccessible(true);
        return fresh;
    }

    /** A new object to call the method on, or null if it is static. */
    static Object receiver(Method method) throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getDeclaringClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }
}
