// java crosscheck.Loaders FOLDER CLASS: runs each case in a class loader of its own, so that every
// static field starts anew. See resident.hpp for the orders and reports.
package crosscheck;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import java.util.regex.Pattern;

public final class Loaders {
  // Java's own classes are shared by all cases. These keep no state that a program can change...
  private static final Pattern HARMLESS = Pattern.compile(
      "java/(io|lang(/invoke|/runtime|/reflect)?|math|nio(/\\w+)?|text|time(/\\w+)?|awt/geom"
      + "|util(/concurrent(/\\w+)?|/function|/random|/regex|/stream)?)/[^/]+|java/awt/Point");
  // ...but through these methods.
  private static final Pattern LASTING = Pattern.compile(
      "java/lang/(Runtime\\.(?!getRuntime|gc|\\w+Memory|availableProcessors).*|ClassLoader\\..*"
      + "|System\\.(\\w+Properties|(set|clear)Property|setSecurityManager|load.*))"
      + "|java/.*\\.(setDefault.*|\\w+Accessible|deleteOnExit|forName|getMethod)");

  private static final Map<String, byte[]> classes = new HashMap<>();
  private static final OutputStream realOut = new FileOutputStream(FileDescriptor.out);
  private static final OutputStream realErr = new FileOutputStream(FileDescriptor.err);
  private static final InputStream realIn = new FileInputStream(FileDescriptor.in);
  private static String folder;
  private static volatile Integer exitCode;

  // The threads that were waiting when their case exited. Each keeps its case's memory.
  private static final Set<Thread> stopped = new HashSet<>();
  private static final int MOST_STOPPED = 200;

  // Stands in for System.exit. It never returns or throws, so no `finally` block runs.
  public static void exit(int code) {
    synchronized (Loaders.class) {
      if (exitCode == null) exitCode = code;
    }
    for (;; Thread.interrupted()) java.util.concurrent.locks.LockSupport.park();
  }

  private static void giveUp() { Runtime.getRuntime().halt(1); }

  // Reads the constants of a class file (JVMS 4.4), gives up on a program that could leave a trace,
  // and points its calls of System.exit here.
  private static byte[] adapted(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int count = bytes.getChar(8);
    int[] places = new int[count];
    String[] texts = new String[count];
    List<Integer> methods = new ArrayList<>();
    int end = 10;
    for (int index = 1; index < count; ++index) {
      int tag = file[end];
      places[index] = ++end;
      switch (tag) {
        case 1:
          texts[index] = new DataInputStream(new ByteArrayInputStream(file, end, file.length)).readUTF();
          end += 2 + bytes.getChar(end);
          break;
        case 5: case 6: end += 8; ++index; break;
        case 7: case 8: case 16: case 19: case 20: end += 2; break;
        case 15: end += 3; break;
        case 10: case 11: methods.add(end); end += 4; break;
        default: end += 4;
      }
    }
    for (int method : methods) {
      String owner = texts[bytes.getChar(places[bytes.getChar(method)])];
      String name = owner + '.' + texts[bytes.getChar(places[bytes.getChar(method + 2)])];
      boolean isOwn = owner.startsWith("[") || new File(folder, owner + ".class").exists();
      if (!isOwn && (!HARMLESS.matcher(owner).matches() || LASTING.matcher(name).matches())) giveUp();
      if (name.equals("java/lang/System.exit")) bytes.putChar(method, (char) (count + 1));
    }
    bytes.putChar(8, (char) (count + 2));
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream writer = new DataOutputStream(result);
    writer.write(file, 0, end);
    writer.write(1);
    writer.writeUTF("crosscheck/Loaders");
    writer.write(7);
    writer.writeChar(count);
    writer.write(file, end, file.length - end);
    return result.toByteArray();
  }

  private static final class CaseLoader extends ClassLoader {
    CaseLoader() { super(null); }

    @Override protected Class<?> findClass(String name) {
      if (name.equals(Loaders.class.getName())) return Loaders.class;
      try {
        if (!classes.containsKey(name)) {
          String file = name.replace('.', '/') + ".class";
          classes.put(name, adapted(Files.readAllBytes(Paths.get(folder, file))));
        }
      } catch (IOException | RuntimeException error) {
        giveUp();
      }
      return defineClass(name, classes.get(name), 0, classes.get(name).length);
    }
  }

  // Buffered as System.out is, so what a fresh process would lose is lost here too.
  private static PrintStream printer(OutputStream real) {
    return new PrintStream(new BufferedOutputStream(new OutputStream() {
      @Override public void write(int one) throws IOException { write(new byte[] {(byte) one}); }
      @Override public void write(byte[] bytes, int from, int size) throws IOException {
        if (exitCode == null) real.write(bytes, from, size);
      }
    }, 128), true);
  }

  private static final ThreadGroup caseThreads = new ThreadGroup("main") {
    @Override public void uncaughtException(Thread thread, Throwable error) {
      if (exitCode == null) super.uncaughtException(thread, error);
    }
  };

  private static void runCase(String mainClass, String[] arguments) throws InterruptedException {
    exitCode = null;
    System.setIn(new BufferedInputStream(realIn) {
      @Override public void close() { buf = null; }
    });
    System.setOut(printer(realOut));
    System.setErr(printer(realErr));
    new Thread(caseThreads, () -> {
      try {
        java.lang.reflect.Method main =
            new CaseLoader().loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) arguments);
      } catch (InvocationTargetException | Error crash) {
        if (exitCode == null) exitCode = 1;
      } catch (ReflectiveOperationException | RuntimeException error) {
        giveUp();
      }
    }, "main").start();
    for (Thread thread; exitCode == null && (thread = unfinishedThread()) != null;) thread.join(1);
    // A thread that is still at work after an exit costs the runtime its place.
    for (Thread thread; (thread = unfinishedThread()) != null; stopped.add(thread)) {
      for (int tries = 0; thread.isAlive() && thread.getState() != Thread.State.WAITING; ++tries) {
        if (tries == 10) return;
        thread.join(1);
      }
    }
    stopped.removeIf(thread -> !thread.isAlive());
  }

  private static Thread unfinishedThread() {
    Thread[] threads = new Thread[caseThreads.activeCount() + 1];
    for (int at = caseThreads.enumerate(threads); at-- > 0;) {
      if (!threads[at].isDaemon() && !stopped.contains(threads[at])) return threads[at];
    }
    return null;
  }

  public static void main(String[] words) throws Exception {
    folder = words[0];
    InputStream orders = new FileInputStream("/proc/self/fd/3");
    OutputStream reports = new FileOutputStream("/proc/self/fd/4");
    ThreadGroup everyone = Thread.currentThread().getThreadGroup();
    ByteBuffer report = ByteBuffer.allocate(32).order(ByteOrder.nativeOrder());
    byte[] order = new byte[4096];
    for (int ownThreads = everyone.activeCount();;) {
      boolean isReusable = everyone.activeCount() == ownThreads + stopped.size()
          && stopped.size() < MOST_STOPPED && FileDescriptor.in.valid()
          && FileDescriptor.out.valid() && FileDescriptor.err.valid();
      report.putLong(0, exitCode == null ? 0 : (exitCode & 255) << 8);
      reports.write(report.putLong(24, isReusable ? 1 : 0).array());
      int size = orders.read(order);
      if (size <= 0) giveUp();
      String[] parts = new String(order, 0, size).split("\0", -1);
      runCase(words[1], Arrays.copyOfRange(parts, 1, parts.length - 1));
    }
  }
}
