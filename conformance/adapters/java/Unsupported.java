package adapter;

/** Your engine cannot be put in this situation, so the case is not checked. 引擎摆不出这个局面，该用例算作未检查。 */
public final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unsupported(String why) {
        super(why);
    }
}
