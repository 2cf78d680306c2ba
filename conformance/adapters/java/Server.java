package adapter;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.ToNumberPolicy;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Map;
import java.util.function.Supplier;

/** Reads requests and writes replies. It needs no change. 读请求、写回复。本文件不必修改。 */
final class Server {
    /** A number among a request's options is a Long. 请求的 options 中，数字的类型是 Long。 */
    static final Gson GSON = new GsonBuilder().setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE).create();

    static void serve(Supplier<Protocol.Operations> adapter) throws IOException {
        PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, "UTF-8"));
        System.setOut(System.err); // whatever your engine prints stays out of the replies
        Protocol.Operations operations = adapter.get();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            if (!line.trim().isEmpty()) {
                replies.println(answer(operations, line));
            }
        }
    }

    private static JsonObject answer(Protocol.Operations operations, String line) {
        JsonElement id = null;
        JsonObject reply = new JsonObject();
        try {
            JsonObject request = GSON.fromJson(line, JsonObject.class);
            id = request.get("id");
            reply = GSON.toJsonTree(Protocol.dispatch(operations, GSON, request)).getAsJsonObject();
        } catch (Unsupported why) {
            reply.addProperty("unsupported", why.getMessage());
        } catch (Exception | AssertionError | StackOverflowError error) { // one case fails, and the check goes on
            error.printStackTrace();
            reply.addProperty("error", error.toString());
        }
        reply.add("id", id);
        return reply;
    }

    /** Gson leaves out what is null. This is for the fields where null means something, such as a void hand's winner. */
    static final class KeepNulls implements TypeAdapterFactory {
        @Override
        public <T> TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
            TypeAdapter<T> usual = gson.getAdapter(type);
            return new TypeAdapter<T>() {
                @Override
                public T read(JsonReader in) throws IOException {
                    return usual.read(in);
                }

                @Override
                public void write(JsonWriter out, T value) throws IOException {
                    boolean before = out.getSerializeNulls();
                    out.setSerializeNulls(value != null || type.getRawType() != Map.class); // no map is just absent
                    usual.write(out, value);
                    out.setSerializeNulls(before);
                }
            };
        }
    }
}
