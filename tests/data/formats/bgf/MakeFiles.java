/* Writes this folder's files with Jackson, as BGBlitz does, so that they owe nothing to tabla's reading
   of Smile. match.mat is a match that GNU Backgammon played against itself. With Debian's
   libjackson2-databind-java and libjackson2-dataformat-smile, run this here:

     java -cp "$(printf '%s:' /usr/share/java/jackson-{core,databind,annotations,dataformat-smile}.jar)" MakeFiles.java
*/
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.smile.SmileFactory;
import com.fasterxml.jackson.dataformat.smile.SmileGenerator.Feature;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

public class MakeFiles {
  static final ObjectMapper JSON = new ObjectMapper();
  static final int[] OPENING = {
    2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2, 0, 0, 0, 0
  };
  static final Pattern SCORES = Pattern.compile(" (\\S+) +: (\\d+) +(\\S+) : (\\d+)");
  static final Pattern CELL =
      Pattern.compile("(\\d)(\\d):((?: \\d+/\\d+\\*?)*)|(Doubles|Takes|Drops)|Wins (\\d+)");
  static final int RIGHT_COLUMN = 30;

  static ObjectMapper smile(Feature feature, boolean on) {
    return new ObjectMapper(new SmileFactory().configure(feature, on));
  }

  static void addMove(ObjectNode game, int player, int green, int red, int[] from, int[] to) {
    ObjectNode move = game.withArray("moves").addObject();
    move.put("type", "move").put("player", player).put("green", green).put("red", red);
    move.set("from", JSON.valueToTree(from));
    move.set("to", JSON.valueToTree(to));
  }

  static void addCell(ObjectNode game, Matcher cell) {
    int player = cell.start() < RIGHT_COLUMN ? -1 : 1;
    int[] from = {-1, -1, -1, -1};
    int[] to = {-1, -1, -1, -1};
    if (cell.group(5) != null) {
      game.put("wonPoints", Integer.parseInt(cell.group(5)));
      addMove(game, player, 7, 4, from, to);
    } else if (cell.group(4) != null) {
      int action = List.of("Doubles", "Takes", "Drops").indexOf(cell.group(4)) + 1;
      addMove(game, player, 7, action, from, to);
    } else if (cell.group(3).isEmpty()) {
      from[0] = Integer.parseInt(cell.group(1));
      to[0] = Integer.parseInt(cell.group(2));
      addMove(game, player, 7, 5, from, to);
    } else {
      String[] places = cell.group(3).trim().split("[ /*]+");
      for (int i = 0; i < places.length / 2; i++) {
        from[i] = Integer.parseInt(places[2 * i]);
        to[i] = Integer.parseInt(places[2 * i + 1]);
      }
      int green = Integer.parseInt(cell.group(1));
      addMove(game, player, green, Integer.parseInt(cell.group(2)), from, to);
    }
  }

  static ObjectNode match(List<String> lines) {
    ObjectNode match = JSON.createObjectNode().put("matchlen", 5).put("gameMode", 0);
    match.put("useCrawford", true).put("useCube", true).put("cubeLimit", -1);
    ObjectNode game = null;
    for (String line : lines) {
      Matcher scores = SCORES.matcher(line);
      if (scores.matches()) {
        match.put("nameGreen", scores.group(1)).put("nameRed", scores.group(3));
        game = match.withArray("games").addObject();
        game.put("scoreGreen", Integer.parseInt(scores.group(2)));
        game.put("scoreRed", Integer.parseInt(scores.group(4)));
        ObjectNode initial = game.putObject("initial").put("cube", 1).put("cubeOwner", 0);
        initial.set("points", JSON.valueToTree(OPENING));
      } else if (game != null) {
        for (Matcher cell = CELL.matcher(line); cell.find(); ) addCell(game, cell);
      }
    }
    return match;
  }

  /* Every kind of token that JSON has too, and COUNT names and strings, each used again soon. */
  static ObjectNode tokens(int count) {
    ObjectNode all = JSON.createObjectNode().put("", "").put("yes", true).put("no", false);
    all.putNull("null");
    ArrayNode numbers = all.putArray("numbers");
    for (long n : new long[] {0, -1, 15, -16, 16, -17, 1 << 20, Integer.MIN_VALUE, Long.MAX_VALUE})
      numbers.add(n).add((int) n);
    numbers.add(0.15625f).add(-1.5e300).add(0.1).addArray().addObject();
    for (int length : new int[] {1, 2, 16, 17, 27, 28, 29, 31, 32, 33, 56, 57, 64, 65, 66}) {
      for (String text : List.of("a".repeat(length), "é".repeat(length), "é" + "b".repeat(length)))
        all.withArray("strings").addObject().put(text, text).putObject("again").put(text, text);
    }
    all.put("astral", "𝔅ob 李");
    for (int i = 0; i < count; i++) {
      int earlier = Math.max(i - 70, 0);
      all.withArray("shared").addObject().put("n" + i, "s" + i).put("n" + earlier, "s" + earlier);
    }
    return all;
  }

  /* What tabla passes over, before a value that it must still find. */
  static ObjectNode opaque() {
    ObjectNode all = JSON.createObjectNode();
    ArrayNode values = all.putArray("skipped").add(Double.NaN).add(new BigDecimal("-1.25e-40"));
    values.add(BigInteger.TEN.pow(40));
    for (int length : new int[] {0, 1, 6, 7, 8, 14}) values.add(new byte[length]);
    return all.put("last", 42);
  }

  static void write(String name, String packing, ObjectMapper mapper, ObjectNode value)
      throws IOException {
    OutputStream out = new FileOutputStream(name);
    if (name.endsWith(".bgf")) {
      ObjectNode header = JSON.createObjectNode().put("format", "BGF").put("version", "1.0");
      header.put("compress", !packing.isEmpty()).put("useSmile", mapper != JSON);
      out.write((header + "\n").getBytes());
    }
    if (packing.equals("gzip")) out = new GZIPOutputStream(out);
    if (packing.equals("zlib")) out = new DeflaterOutputStream(out);
    mapper.writeValue(out, value);
  }

  public static void main(String[] arguments) throws IOException {
    List<String> lines = Files.readAllLines(Path.of("match.mat"));
    ObjectNode match = match(lines);
    ObjectMapper usual = smile(Feature.CHECK_SHARED_NAMES, true);
    ObjectMapper sharing = smile(Feature.CHECK_SHARED_STRING_VALUES, true);
    write("smile-gzip.bgf", "gzip", usual, match);
    write("smile-zlib-shared-strings.bgf", "zlib", sharing, match);
    write("smile-gzip-unshared.bgf", "gzip", smile(Feature.CHECK_SHARED_NAMES, false), match);
    write("smile-gzip-headless.bgf", "gzip", smile(Feature.WRITE_HEADER, false), match);
    write("json-gzip.bgf", "gzip", JSON, match);
    write("smile-short.bgf", "", sharing, match(lines.subList(0, 7)));
    write("json-short.bgf", "", JSON, match(lines.subList(0, 7)));
    write("tokens-json.bgf", "gzip", JSON, tokens(1100));
    write("tokens-smile.bgf", "gzip", sharing, tokens(1100));
    write("opaque-7-bit.bgf", "", usual, opaque());
    write("opaque-raw.bgf", "", smile(Feature.ENCODE_BINARY_AS_7BIT, false), opaque());
  }
}
