package curves.tool.explain;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Golden;
import curves.testing.NaiveDragon;
import curves.tool.problem.Curve;
import curves.tool.problem.Problem;
import java.awt.Point;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;

class DragonExplanationTest {
  private static Explained explain(String input) throws Exception {
    return new Explained(Problem.BOJ_15685, input.getBytes());
  }

  static List<Golden> shadedSquaresNumberExactlyTheAnswer() throws IOException {
    return Golden.all(Curve.DRAGON);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void shadedSquaresNumberExactlyTheAnswer(Golden golden) throws Exception {
    Explained explained = new Explained(Problem.BOJ_15685, golden.input);
    String sketch = explained.text.substring(explained.text.indexOf("y\\x"));
    assertThat(explained.shadedSquares() + "\n").isEqualTo(golden.answers);
    assertThat(sketch.split("#+").length - 1 + "\n").isEqualTo(golden.answers);
    assertThat(sketch).endsWith("Answer: " + golden.answers);
  }

  @Test
  void walkEqualsTurningThePoints() {
    for (int d = 0; d < 4; d++) {
      assertThat(
              Arrays.stream(new DragonCover.Walk(new long[] {50, 40, d, 10}).points)
                  .map(at -> new Point(at[0], at[1])))
          .isEqualTo(NaiveDragon.points(50, 40, d, 10));
    }
  }

  @Test
  void showsDirectionsAndTheCroppedGrid() throws Exception {
    assertThat(explain("1 99 100 0 2").text)
        .contains("x grows rightwards and y downwards", "generation 2: 0 1 | 2 1\n")
        .endsWith(
            String.join(
                "\n",
                "y\\x   99  100",
                " 98    +",
                "       |",
                " 99    +---+",
                "        ###|",
                "100    o---+",
                "",
                "Answer: 1\n"));
    assertThat(explain("1 50 50 0 10").text)
        .containsPattern("generation 10: [0-3 .|]{60,70}\\(1024 in all\\)");
  }

  @Test
  void emptyStretchesAreFolded() throws Exception {
    assertThat(explain("2  0 0 0 0  99 100 0 0").text)
        .endsWith(
            String.join(
                "\n",
                "y\\x    0   1      ...     99  100",
                "  0    o---+",
                "",
                "...",
                "",
                "100                        o---+",
                "",
                "Answer: 0\n"));
  }

  @Test
  void shortCurveShowsHowItGrowsAndASharedStartHasEveryNumber() throws Exception {
    Explained picture = explain("2  5 5 0 3  5 5 2 0");
    assertThat(picture.all("path")).filteredOn(it -> it.hasAttribute("transform")).hasSize(8 + 1);
    assertThat(picture.all("text"))
        .map(it -> it.getTextContent())
        .contains("g0", "g1", "g2", "g3", "curve 1", "curve 2")
        .noneMatch(it -> it.matches("\\d+, ?\\d+"));
  }

  @Test
  void fullGridStaysSmallGivesEachCurveAColourAndSaysWhatItLeftOut() throws Exception {
    StringBuilder input = new StringBuilder("5170\n");
    for (int i = 0; i < 20; i++) {
      input.append("50 50 0 10\n");
    }
    for (int i = 0; i < 101 * 100 / 2; i++) {
      input.append(i % 50 * 2).append(' ').append(i / 50).append(" 0 0\n");
    }
    for (int y = 0; y < 100; y++) {
      input.append("100 ").append(y).append(" 3 0\n");
    }
    Explained full = explain(input.toString());
    assertThat(full.shadedSquares()).isEqualTo(100 * 100);
    assertThat(full.all("polyline"))
        .map(it -> it.getAttribute("stroke"))
        .hasSize(20)
        .doesNotHaveDuplicates();
    assertThat(full.all("circle"))
        .map(it -> it.getAttribute("r"))
        .hasSize(20)
        .doesNotHaveDuplicates();
    assertThat(full.svg).contains("first 20 of 5170 curves");
    assertThat(full.text).contains("first 20 of 5170 curves").doesNotContain("Curve 21");
  }

  @Test
  void neighbouringSquaresDoNotTouch() throws Exception {
    List<Element> squares = explain("3  5 5 3 0  6 5 3 0  7 5 3 0").all("rect").subList(1, 3);
    double leftEnds =
        Double.parseDouble(squares.get(0).getAttribute("x"))
            + Double.parseDouble(squares.get(0).getAttribute("width"));
    assertThat(Double.parseDouble(squares.get(1).getAttribute("x"))).isGreaterThan(leftEnds + 1);
  }

  @Test
  void onlySegmentsThatShareAnEdgeLeaveTheirPoints() throws Exception {
    Explained picture = explain("3  5 5 0 0  6 5 2 0  5 6 0 0");
    String dots = picture.all("path").get(0).getAttribute("d");
    assertThat(picture.all("polyline"))
        .map(it -> it.getAttribute("points").split(" "))
        .map(
            ends -> Stream.of(ends).allMatch(at -> dots.contains("M" + at.replace(',', ' ') + "h")))
        .containsExactly(false, false, true);
  }
}
