package curves.tool.explain;

import static org.assertj.core.api.Assertions.assertThat;

import curves.hilbert.HilbertCurve;
import curves.testing.NaiveHilbert;
import curves.tool.problem.Problem;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class HilbertExplanationTest {
  private static final Pattern ROW = Pattern.compile("(?m)\\((\\d+), (\\d+)\\)$");

  private static Explained explain(String input) throws Exception {
    return new Explained(Problem.ACWING_98, input.getBytes());
  }

  private static String centre(Element circle) {
    return circle.getAttribute("cx") + "," + circle.getAttribute("cy");
  }

  @Test
  void eachRowIsWhereTheDigitsSoFarPutAHouse() throws Exception {
    Random random = new Random(7);
    for (int order = 1; order <= HilbertCurve.MAX_ORDER; order++) {
      for (int i = 0; i < (order <= 3 ? 64 : 8); i++) {
        long index = Math.floorMod(order <= 3 ? i : random.nextLong(), HilbertCurve.houses(order));
        String input = "1 " + order + " " + (index + 1) + " 1";
        InputStream in = new ByteArrayInputStream(input.getBytes());
        Matcher row = ROW.matcher(Explanation.read(Problem.ACWING_98, in, System.err).text());
        for (int digits = 1; digits <= order; digits++) {
          assertThat(row.find()).as("row %d for %s", digits, input).isTrue();
          long x = Long.parseLong(row.group(1));
          long y = Long.parseLong(row.group(2));
          assertThat(NaiveHilbert.house(digits, x, y))
              .as("the house in row %d for %s", digits, input)
              .isEqualTo(index % (1L << (2 * digits)) + 1);
        }
      }
    }
  }

  @Test
  void eachQuadrantIsTintedAndTitledAroundItsOwnHouses() throws Exception {
    Explained picture = explain("1 3 4 33");
    String[] curve = picture.all("polyline").get(0).getAttribute("points").split(" ");
    List<Element> titles = picture.all("text");
    titles.removeIf(it -> !it.getTextContent().startsWith("digit "));
    assertThat(titles)
        .map(Element::getTextContent)
        .containsExactly(
            "digit 0: swapped",
            "digit 1: unchanged",
            "digit 2: unchanged",
            "digit 3: swapped and flipped");
    for (int house = 0; house < curve.length; house++) {
      Element tint = picture.all("rect").get(1 + house / 16);
      double[] box =
          Stream.of("x", "y", "width", "height")
              .mapToDouble(it -> Double.parseDouble(tint.getAttribute(it)))
              .toArray();
      Rectangle2D quadrant = new Rectangle2D.Double(box[0], box[1], box[2], box[3]);
      double[] at = Stream.of(curve[house].split(",")).mapToDouble(Double::parseDouble).toArray();
      assertThat(quadrant.contains(at[0], at[1])).as("house %d is on its tint", house + 1).isTrue();
      assertThat(quadrant.contains(Explained.bounds(titles.get(house / 16)))).isTrue();
    }
  }

  @Test
  void showsTheDigitsTheStatementsGridAndTheAnswer() throws Exception {
    assertThat(explain("1 2 8 14").text.replaceAll("[ -]+", " "))
        .contains(
            "x grows rightwards and y downwards",
            "= 7, which is 13 in base 4",
            " 3 1 bottom left swapped and flipped (0, 1)\n 1 2 top right unchanged (2, 1)\n",
            "= 13, which is 31 in base 4",
            " 1 1 top right unchanged (1, 0)\n 3 2 bottom left swapped and flipped (1, 2)\n",
            "0 1 4 5 6\n",
            "1 2 3 [8] 7\n",
            "2 15 <14> 9 10\n",
            "3 16 13 12 11\n")
        .endsWith("dx = 1, dy = 1\n10 * sqrt(dx^2 + dy^2) = 14.1421...\nAnswer: 14\n");
    assertThat(explain("1 4 1 1").text).contains(" 0000 ", "[1]", "256");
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
