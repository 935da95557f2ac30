import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;

/** A widget never releases its texture. A map of objects may give one to code that does. */
class Menu {
  private final Stage stage = new Stage();

  void addLogo() {
    stage.addActor(new Image(new Texture("logo.png"))); // BUG: ResourceLeak
  }

  void addBanner() {
    Texture banner = new Texture("banner.png"); // BUG: ResourceLeak
    stage.addActor(new Image(new TextureRegion(banner)));
  }

  void store(MapProperties properties) {
    properties.put("tiles", new Texture("tiles.png"));
  }

  void dispose() {
    stage.dispose();
  }
}
