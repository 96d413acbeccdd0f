package curves.tool.explain;

import static org.assertj.core.api.Assertions.assertThat;

import curves.hilbert.HilbertCurve;
import curves.tool.problem.Problem;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class HilbertExplanationTest {
  private static Explained explain(String input) throws Exception {
    return new Explained(Problem.ACWING_98, input.getBytes());
  }

  private static String centre(Element circle) {
    return circle.getAttribute("cx") + "," + circle.getAttribute("cy");
  }

  @Test
  void everyLevelOfTheTraceEqualsTheFastPath() {
    Random random = new Random(7);
    for (int order = 1; order <= HilbertCurve.MAX_ORDER; order++) {
      for (int i = 0; i < 256; i++) {
        long house =
            1 + Math.floorMod(order <= 4 ? i : random.nextLong(), HilbertCurve.houses(order));
        long inner = 1;
        for (HilbertExplanation.Level at : HilbertExplanation.Level.trace(order, house)) {
          assertThat(new long[] {at.x, at.y, at.remainder})
              .isEqualTo(
                  new long[] {
                    HilbertCurve.x(at.order, at.house), HilbertCurve.y(at.order, at.house), inner
                  });
          inner = at.house;
        }
        assertThat(inner).isEqualTo(house);
      }
    }
  }

  @Test
  void showsTheLevelsTheStatementsGridAndTheAnswer() throws Exception {
    assertThat(explain("1 2 8 14").text.replaceAll("[ -]+", " "))
        .contains(
            "x grows rightwards and y downwards",
            " 1 4 bottom left 1 anti diagonal (0, 1)\n 2 8 top right 4 none (2, 1)\n",
            " 1 2 top right 1 none (1, 0)\n 2 14 bottom left 2 anti diagonal (1, 2)\n",
            "0 1 4 5 6\n",
            "1 2 3 [8] 7\n",
            "2 15 <14> 9 10\n",
            "3 16 13 12 11\n")
        .endsWith("dx = 1, dy = 1\n10 * sqrt(dx^2 + dy^2) = 14.1421...\nAnswer: 14\n");
    assertThat(explain("1 4 1 1").text).contains("[1]", "256");
    assertThat(explain("1 5 1 1").text).doesNotContain("[1]");
  }

  /** The last row has dx = 10 dy^2 with dy = 552, which is 1 / (8 * 30470400) under a half. */
  @ParameterizedTest
  @CsvSource({
    "1, 1, 0",
    "1, 2, 10",
    "1, 3, 14.1421...",
    "22, 5492188923115, 30470400.499999995897..."
  })
  void unroundedDistanceShowsWhichSideOfAHalfItIsOn(int order, long b, String digits) {
    assertThat(new HilbertQuery(order, 1, b).unrounded()).isEqualTo(digits);
  }

  @Test
  void saysWhatItLeftOut() throws Exception {
    assertThat(explain("11" + String.join("", Collections.nCopies(11, " 1 1 2"))).text)
        .contains("Case 10:", "first 10 of 11 cases")
        .doesNotContain("Case 11");
    assertThat(explain("10" + String.join("", Collections.nCopies(10, " 1 1 2"))).text)
        .doesNotContain("Left out");
  }

  @Test
  void pictureJoinsTheFirstQuerysHousesOnTheCurve() throws Exception {
    Explained sample = explain("2  3 4 33  1 1 2");
    String[] curve = sample.all("polyline").get(0).getAttribute("points").split(" ");
    assertThat(curve).hasSize(64);
    assertThat(sample.all("circle"))
        .map(HilbertExplanationTest::centre)
        .containsExactly(curve[3], curve[32]);
    assertThat(sample.all("polyline").get(1).getAttribute("points").split(" "))
        .containsExactly(curve[3], curve[32]);
    assertThat(sample.svg).contains(">50 m<", "case 1 of 2").doesNotContain("coarser");
  }

  @Test
  void everyHouseKeepsItsNumberAndTheLineStrikesOutNone() throws Exception {
    Random random = new Random(15);
    for (int round = 0; round < 24; round++) {
      int order = 1 + round % 4;
      int houses = 1 << (2 * order);
      String input =
          "1 " + order + " " + (1 + random.nextInt(houses)) + " " + (1 + random.nextInt(houses));
      Explained picture = explain(input);
      double[] ends =
          Arrays.stream(picture.all("polyline").get(1).getAttribute("points").split("[ ,]"))
              .mapToDouble(Double::parseDouble)
              .toArray();
      List<Element> numbers = picture.all("text");
      numbers.removeIf(it -> !it.getAttribute("font-size").equals("11"));
      assertThat(numbers.size()).as(input).isEqualTo(houses);
      numbers.removeIf(
          it -> !Explained.bounds(it).intersectsLine(ends[0], ends[1], ends[2], ends[3]));
      assertThat(numbers).as(input).map(Element::getTextContent).isEmpty();
    }
  }

  @Test
  void highOrderIsDrawnCoarserWithTheHousesInTheirTruePlaces() throws Exception {
    Explained ends = explain("1 31 1 4611686018427387904");
    String[] curve = ends.all("polyline").get(0).getAttribute("points").split(" ");
    assertThat(curve).hasSize(4096);
    assertThat(ends.all("circle")).map(HilbertExplanationTest::centre).doesNotContain(curve);
    assertThat(ends.svg).contains("coarser", "at (0, 2147483647)", ">21474836470 m<");
  }
}
