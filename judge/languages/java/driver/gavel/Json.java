package gavel;

import java.util.ArrayList;
import java.util.List;

/** Reads the judge's compact, valid JSON, which has no objects. The JDK has no reader of its own. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** Returns a List, String, Boolean, Long, Double or null. */
    static Object parse(String text) {
        return new Json(text).value();
    }

    static String quote(String text) {
        var out = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c < ' ' || Character.isSurrogate(c)) {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        return out.append('"').toString();
    }

    private Object value() {
        return switch (text.charAt(at)) {
            case '[' -> list();
            case '"' -> string();
            case 't' -> word("true", true);
            case 'f' -> word("false", false);
            case 'n' -> word("null", null);
            default -> number();
        };
    }

    private Object word(String spelling, Object value) {
        at += spelling.length();
        return value;
    }

    private List<Object> list() {
        var items = new ArrayList<Object>();
        for (at++; text.charAt(at) != ']'; ) {
            items.add(value());
            if (text.charAt(at) == ',') {
                at++;
            }
        }
        at++;
        return items;
    }

    private String string() {
        var out = new StringBuilder();
        at++;
        for (char c; (c = text.charAt(at++)) != '"'; ) {
            if (c != '\\') {
                out.append(c);
            } else if ((c = text.charAt(at++)) == 'u') {
                out.append((char) Integer.parseInt(text, at, at += 4, 16));
            } else {
                int control = "bfnrt".indexOf(c);
                out.append(control < 0 ? c : "\b\f\n\r\t".charAt(control));
            }
        }
        return out.toString();
    }

    private Object number() {
        int start = at;
        boolean whole = !text.startsWith("-0", at);
        for (char c; (c = text.charAt(at)) != ',' && c != ']'; at++) {
            whole &= c != '.' && c <= '9';
        }
        if (whole) {
            try {
                return Long.parseLong(text, start, at, 10);
            } catch (NumberFormatException tooLarge) {
                // It is a float, written without an exponent.
            }
        }
        return Double.parseDouble(text.substring(start, at));
    }
}
