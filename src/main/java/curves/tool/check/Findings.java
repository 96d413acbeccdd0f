package curves.tool.check;

import curves.tool.mistake.Mistake;
import curves.tool.narrow.Finding;
import curves.tool.problem.Problem;
import curves.tool.trial.Trial;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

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

  /** The compiler's. They come first, but no run has shown that they explain the failure. */
  final List<String> warnings = new ArrayList<>();

  /** Notes on what was seen to go wrong on the shown input. They come before all inferences. */
  final List<String> seen = new ArrayList<>();

  /** The mistakes that the program acts exactly like. */
  final Set<Mistake> mistakes = EnumSet.noneOf(Mistake.class);

  Finding narrowedDown;
  final List<String> notes = new ArrayList<>();
  boolean inputMatters = true;

  /** Whether every wrong answer is one that a formula in doubles may give. */
  boolean onlyDoubles;

  /** Returns the hint, or null if no mistake fits or several different ones do. */
  String likelyCause() {
    return Mistake.hint(mistakes);
  }
}
