package curves.tool.check;

import curves.tool.problem.Problem;
import java.util.ArrayList;
import java.util.List;

/** All that the experiments showed. The report is made from this alone. */
final class Findings {
  Problem problem;
  double timeLimit;
  boolean hasDefaultTime;

  /** Null if the inputs were the user's. */
  Long seed;

  int tried;
  Trial slowest;

  /** The first failure, and the one that shows it best. Both are null if nothing failed. */
  Trial found;

  Trial shown;

  /** What a second run of the shown input gave. */
  Trial again;

  String causeOfCrash;
  String likelyCause;
  String narrowedDown;
  final List<String> notes = new ArrayList<>();
  boolean inputMatters = true;

  /** Whether every wrong answer is one that a formula in doubles may give. */
  boolean onlyDoubles;
}
