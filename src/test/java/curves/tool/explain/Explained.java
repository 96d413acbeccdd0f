package curves.tool.explain;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import curves.tool.problem.Problem;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * An input's text and picture. Making one asserts what holds for all: ASCII, XML, under 1 MB, and
 * no label over another.
 */
final class Explained {
  final String text;
  final String svg;
  private final Document document;

  Explained(Problem problem, byte[] input) throws Exception {
    Explanation explanation =
        Explanation.read(problem, new ByteArrayInputStream(input), System.err);
    text = explanation.text();
    svg = explanation.svg();
    assertThat(text + svg).matches("[ -~\n]+").doesNotContain("NaN", "Infinity");
    assertThat(svg.length()).as("bytes in the picture").isLessThan(1_000_000);
    document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(US_ASCII)));
    List<Element> labels = all("text");
    labels.removeIf(it -> !it.hasAttribute("text-anchor"));
    Rectangle2D[] boxes = labels.stream().map(Explained::bounds).toArray(Rectangle2D[]::new);
    for (int i = 0; i < boxes.length; i++) {
      for (int j = 0; j < i; j++) {
        if (boxes[i].intersects(boxes[j])) {
          fail(
              "label %s covers %s", labels.get(i).getTextContent(), labels.get(j).getTextContent());
        }
      }
    }
  }

  /** A monospace letter is about 0.6 of its size wide, and a digit about 0.7 high. */
  static Rectangle2D bounds(Element label) {
    double size = Double.parseDouble(label.getAttribute("font-size"));
    double width = 0.59 * size * label.getTextContent().length();
    double x = Double.parseDouble(label.getAttribute("x"));
    double y = Double.parseDouble(label.getAttribute("y"));
    return new Rectangle2D.Double(x - width / 2, y - 0.7 * size, width, 0.7 * size);
  }

  List<Element> all(String tag) {
    NodeList nodes = document.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> (Element) nodes.item(i))
        .collect(Collectors.toList());
  }

  int shadedSquares() {
    return all("g").get(0).getElementsByTagName("rect").getLength();
  }
}
