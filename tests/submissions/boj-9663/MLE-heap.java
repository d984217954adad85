// The JVM's heap may grow far past the limit, so only measuring can tell.
class Main {
    public static void main(String[] args) {
        java.util.List<long[]> boards = new java.util.ArrayList<>();
        while (true) boards.add(new long[1 << 16]);
    }
}
