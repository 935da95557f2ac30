import static org.lwjgl.system.MemoryUtil.*;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import org.lwjgl.PointerBuffer;

/** Correct code that gets its resources back from a library's objects, or leaves them to those. */
class Fetched {
  private final ModelInstance crate =
      new ModelInstance(new ModelBuilder().createBox(1, 1, 1, new Material(), 1));

  void dispose() {
    crate.model.dispose();
  }

  BitmapFont fontWithItsPage(FileHandle file) {
    BitmapFont font = new BitmapFont(file, new TextureRegion(new Texture("page.png")));
    font.setOwnsTexture(true);
    return font;
  }

  void addPage(TextureAtlas atlas) {
    atlas.getTextures().add(new Texture("page.png"));
  }

  void measure() {
    Label label = new Label("a", new Label.LabelStyle(new BitmapFont(), null));
    label.getStyle().font.dispose();
  }

  void namesForVulkan() {
    PointerBuffer names = memAllocPointer(1).put(0, memUTF8("a"));
    memFree(names.getByteBuffer(0, 2));
    names.free();
  }
}
