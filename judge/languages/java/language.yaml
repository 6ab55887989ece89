id: java
name: Java
extensions: [.java]
# The Go package compiles, in a JVM that is started ahead, and finds the main class.
run: [java, -cp, "{folder}"]
time_factor: 2
least_time_ms: 250
extra_memory_mb: 160 # the JVM, the young generation and a full stack
slow_to_fill: true
probe: |
  class Main {
      public static void main(String[] args) { System.out.println("ok"); }
  }
starter: |
  import java.io.*;
  import java.util.*;

  public class Main {
      public static void main(String[] args) throws IOException {
          BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
          // Read with in.readLine(), and print the answer to System.out.

      }
  }
