import static org.lwjgl.opengl.GL30.*;

import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import java.lang.reflect.Field;
import java.util.List;

/** Resources that are released, or are not, after a way round through other code. */
class Recoveries {
  static class Overlay {
    private final Stage stage = new Stage(new ScreenViewport(), new SpriteBatch());

    void dispose() {
      stage.getBatch().dispose();
    }
  }

  static class Shaders {
    private final int program = glCreateProgram();

    void attach(int kind) {
      glAttachShader(program, glCreateShader(kind));
    }

    void delete() {
      int[] attached = new int[2];
      glGetAttachedShaders(program, null, attached);
      for (int shader : attached) {
        glDeleteShader(shader);
      }
      glDeleteProgram(program);
    }
  }

  abstract static class Panel implements Disposable {
    abstract Disposable content();

    abstract List<Disposable> extras();

    @Override
    public void dispose() {
      content().dispose();
      extras().forEach(Disposable::dispose);
    }
  }

  static class Caption extends Panel {
    private final BitmapFont font = new BitmapFont();
    private final BitmapFont small = new BitmapFont();

    @Override
    Disposable content() {
      return font;
    }

    @Override
    List<Disposable> extras() {
      return List.of(small);
    }
  }

  static class Fonts {
    final BitmapFont title = new BitmapFont();

    void dispose() throws IllegalAccessException {
      for (Field field : Fonts.class.getDeclaredFields()) {
        ((BitmapFont) field.get(this)).dispose();
      }
    }
  }

  static class Transients {
    private final IntArray textures = new IntArray();

    void frame() {
      textures.add(glGenTextures());
      glBindTexture(GL_TEXTURE_2D, textures.first());
      for (int i = 0; i < textures.size; i++) {
        glDeleteTextures(textures.get(i));
      }
      textures.clear();
    }
  }
}
