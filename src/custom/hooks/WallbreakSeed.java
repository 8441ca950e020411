import java.io.DataInputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Starts a generator with the seed on stdin as its argument, since a warm worker has none to give. */
public class WallbreakSeed {
    public static void main(String[] arguments) throws Throwable {
        byte[] word = new byte[8];
        new DataInputStream(System.in).readFully(word);
        long seed = ByteBuffer.wrap(word).order(ByteOrder.nativeOrder()).getLong();
        Method main = Class.forName("GENERATOR").getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) (arguments.length > 0 ? arguments : new String[] {Long.toString(seed)}));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
