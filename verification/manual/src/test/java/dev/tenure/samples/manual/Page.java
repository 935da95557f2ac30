package dev.tenure.samples.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** The Java blocks, the text blocks, the link targets and the anchors of one Markdown page. */
record Page(List<Block> java, List<String> text, List<String> links, List<String> anchors) {
  static Page parse(String markdown) {
    Page page =
        new Page(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Parser.builder()
        .includeSourceSpans(IncludeSourceSpans.BLOCKS)
        .build()
        .parse(markdown)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(FencedCodeBlock block) {
                int fence = block.getSourceSpans().getFirst().getLineIndex() + 1;
                if (block.getInfo().equals("java")) {
                  page.java.add(new Block(fence, block.getLiteral()));
                } else if (block.getInfo().equals("text")) {
                  page.text.add(block.getLiteral());
                }
              }

              @Override
              public void visit(Heading heading) {
                page.anchors.add(anchorOf(heading));
                visitChildren(heading);
              }

              @Override
              public void visit(Link link) {
                page.links.add(link.getDestination());
                visitChildren(link);
              }

              @Override
              public void visit(Image image) {
                page.links.add(image.getDestination());
              }
            });
    return page;
  }

  /** The anchor that GitHub gives a heading. */
  private static String anchorOf(Heading heading) {
    String title = TextContentRenderer.builder().build().render(heading).strip();
    return title.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }
}
