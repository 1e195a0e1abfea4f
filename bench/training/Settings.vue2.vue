<template>
  <div class="settings" :class="{ 'is-disabled': disabled, ['settings--' + size]: size }">
    <h3 class="settings__title">Account settings <small>({{ user.name | capitalize }})</small></h3>
    <ui-form ref="form" :model="form" :rules="rules" label-width="120px" @submit.native.prevent="save">
      <ui-form-item v-for="(field, index) in fields" :key="field.name" :label="t('settings.' + field.name)" :prop="field.name">
        <input v-if="field.type === 'text'" v-model.trim="form[field.name]" type="text" class="settings__input" :disabled="disabled" @focus="focused = index" @keyup.enter="save" />
        <ui-select v-else-if="field.options" v-model="form[field.name]" :visible.sync="field.open" @change="handleChange">
          <template #option="{ option }">
            <i :class="['icon', option.icon]"></i>
            <span>{{ option.label }}</span>
          </template>
        </ui-select>
        <slot v-else :name="field.name" :field="field"></slot>
      </ui-form-item>
    </ui-form>
    <transition name="fade">
      <p v-show="message" class="settings__message" style="margin-top: 8px" role="status">{{ message }}</p>
    </transition>
    <div slot="footer" class="settings__footer">
      <img src="./logo.png" alt="" />
      <ui-button type="primary" :loading="saving" @click="save">Save</ui-button>
    </div>
  </div>
</template>

<script>
import Locale from '../mixins/locale';

export default {
  name: 'Settings',
  mixins: [Locale],
  props: {
    user: Object,
    size: { type: String, default: 'medium' },
    disabled: Boolean
  },
  data() {
    return { form: { ...this.user }, focused: -1, saving: false, message: '' };
  },
  methods: {
    save() {
      this.$refs.form.validate((valid) => {
        if (!valid || this.saving) return;
        this.saving = true;
        this.$emit('save', this.form);
      });
    }
  }
};
</script>

<style scoped>
.settings__title small {
  color: #909399;
  font-size: 12px;
}
</style>
