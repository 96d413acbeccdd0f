package curves.testing;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.extension.ConditionEvaluationResult.disabled;
import static org.junit.jupiter.api.extension.ConditionEvaluationResult.enabled;

import curves.tool.text.Printable;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.ClassOrdererContext;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.opentest4j.TestAbortedException;

/**
 * Runs the solvers' tests first, and skips all later classes once one has failed. The tool takes
 * its right answers from the solvers, so its failures would only bury the cause.
 */
public final class SolversFirst implements ClassOrderer, ExecutionCondition, InvocationInterceptor {
  /** In the order in which they run. A test class belongs to the first that matches its name. */
  private enum Stage {
    GOLDEN_CASES("curves\\.GoldenTest"),
    SOLVERS("curves\\.(hilbert|dragon|io)\\..*"),
    SHORT_FILES(".*ShortSubmissionTest"),
    SOLVERS_AS_PROGRAMS(".*(MainProcess|Submission)Test"),
    TOOL(".*");

    private final String classNames;

    Stage(String classNames) {
      this.classNames = classNames;
    }

    static Stage of(Class<?> test) {
      return Stream.of(values())
          .filter(it -> test.getName().matches(it.classNames))
          .findFirst()
          .get();
    }
  }

  /** The class that failed goes on to this many failures, so that the output stays short. */
  private static final int MAX_FAILURES = 2;

  /** Turns an endless loop into a failure. A quick test needs about a second. */
  private static final int HANG_SECONDS = 60;

  static final String WHY_SKIPPED = "Because this test failed, any later test classes are skipped.";

  private final AtomicInteger failures = new AtomicInteger();

  @Override
  public void orderClasses(ClassOrdererContext context) {
    context.getClassDescriptors().sort(Comparator.comparing(it -> Stage.of(it.getTestClass())));
  }

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    int stopsAt = context.getTestMethod().isPresent() ? MAX_FAILURES : 1;
    return failures.get() < stopsAt ? enabled(null) : disabled("a test of the solvers has failed");
  }

  @Override
  public void interceptBeforeAllMethod(
      Invocation<Void> setUp, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    run(setUp, context);
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    run(test, context);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    run(test, context);
  }

  private void run(Invocation<Void> test, ExtensionContext context) throws Throwable {
    Stage stage = Stage.of(context.getRequiredTestClass());
    if (stage == Stage.TOOL) {
      test.proceed();
      return;
    }
    // These start many processes, or read a user's case of any size. Each run has a closer limit.
    boolean limitsEachRun = stage == Stage.GOLDEN_CASES || stage == Stage.SHORT_FILES;
    boolean mayBeLong = limitsEachRun || context.getTags().contains("slow");
    try {
      assertTimeoutPreemptively(
          Duration.ofSeconds(mayBeLong ? Run.HANG_SECONDS : HANG_SECONDS), test::proceed);
    } catch (TestAbortedException skipped) {
      throw skipped;
    } catch (Throwable failure) {
      throw countAndShorten(failure, context.getDisplayName());
    }
  }

  /** The name of a test holds its arguments, which Maven's summary would leave out. */
  AssertionError countAndShorten(Throwable failure, String name) {
    String what = failure instanceof AssertionError ? failure.getMessage() : failure.toString();
    // A long line loses its middle, so the remedy after a file's name gets a line of its own.
    String lines = Printable.excerpt((name + ": " + what).replace(".java: ", ".java:\n"), 5, 2);
    boolean isFirst = failures.getAndIncrement() == 0;
    AssertionError brief = new AssertionError(isFirst ? lines + WHY_SKIPPED : lines.trim());
    brief.setStackTrace(
        Arrays.stream(failure.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("curves."))
            .limit(4)
            .toArray(StackTraceElement[]::new));
    return brief;
  }
}
