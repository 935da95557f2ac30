import com.badlogic.gdx.math.*;
import com.badlogic.gdx.math.collision.*;
import com.badlogic.gdx.scenes.scene2d.*;
import com.badlogic.gdx.scenes.scene2d.actions.*;
import com.badlogic.gdx.utils.*;

/** Wrong: removeAction frees a pooled action. */
class GdxAction {
  void action(Actor a) {
    Action fade = Actions.fadeOut(1);
    a.addAction(fade);
    a.removeAction(fade);
    a.addAction(fade); // BUG: UseAfterReclaim
  }
}
